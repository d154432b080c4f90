package dnd5e

// shoveLanded is the fact of the one event that this game adds.
type shoveLanded struct {
	Actor  string `json:"actor"`
	Target string `json:"target"`
	Effect string `json:"effect"`
}

func (shoveLanded) EventType() string { return "shoved" }
