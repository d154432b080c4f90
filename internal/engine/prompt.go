package engine

import (
	"encoding/json"
	"fmt"

	"github.com/clinch-rpg/clinch/internal/dice"
)

// The kinds of prompt.
const (
	ChoicePrompt = "choice"
	DicePrompt   = "dice"
)

// Prompt is an input that a command waits for.
type Prompt struct {
	ID        string `json:"id"`
	Combatant string `json:"combatant"`
	Kind      string `json:"kind"`
	Name      string `json:"name"`
	// GameMaster is set when no player may answer.
	GameMaster bool   `json:"game_master"`
	Rule       string `json:"rule,omitempty"`
	PromptContent

	// No reader gets the rest. Earlier counts the command's rolls or choices of this
	// name so far, and Private is that of the roll or question.
	Earlier int                     `json:"earlier,omitempty"`
	Private bool                    `json:"private,omitempty"`
	Secrecy *Secrecy[PromptContent] `json:"secrecy,omitempty"`
}

// PromptContent is the part of a prompt that differs between readers.
type PromptContent struct {
	Text    string    `json:"text"`
	Options []Option  `json:"options,omitempty"`
	Default string    `json:"default,omitempty"`
	Dice    dice.Hand `json:"dice,omitempty"`
	Accepts []string  `json:"accepts,omitempty"`
	// Range is what a number entered in place of the dice could be.
	Range *Range `json:"range,omitempty"`
	// Missing is that of the [Gap] which the prompt is for.
	Missing json.RawMessage `json:"missing,omitempty"`
}

// secretName stands for the name of a private prompt or command.
const secretName = "secret"

// For returns the prompt as one reader gets it.
func (pr Prompt) For(reader Controls) Prompt {
	if pr.Private && pr.Secrecy != nil && !reader.Has(pr.Combatant) {
		pr.Name, pr.Rule = secretName, RuleAction
	}
	pr.PromptContent, _ = pr.Secrecy.For(pr.PromptContent, reader)
	pr.Earlier, pr.Private, pr.Secrecy = 0, false, nil
	return pr
}

func (pr *Prompt) key() Key { return Key{pr.Combatant, pr.Name}.numbered(pr.Earlier) }

func (pr *Prompt) asksFor(kind string, key Key) bool {
	return pr != nil && pr.Kind == kind && pr.key() == key
}

// await notes a missing input; why, if set, says what was wrong with the one sent.
func (p *Play) await(who *Combatant, prompt Prompt, why string, ask func(Sight) PromptContent) {
	p.missing = true
	p.log.prompt(func() Prompt {
		full, secrecy := redact(func(v Sight) *PromptContent {
			if !v.Sees(who) {
				return &PromptContent{Text: fmt.Sprintf("Waiting for %s.", who)}
			}
			content := ask(v)
			if why != "" {
				content.Text += " What was sent did not fit: " + why + "."
			}
			return &content
		})
		prompt.Combatant, prompt.PromptContent, prompt.Secrecy = who.ID, *full, secrecy
		return prompt
	})
}

func (p *Play) waitIfAsked() {
	if p.missing {
		p.driver.wait(p)
		p.missing = false
	}
}

// event tells of the prompt, as each reader knows it.
func (pr *Prompt) event(s *State, tell func(seen *Prompt, sees bool) Story) Event {
	who := s.Combatant(pr.Combatant)
	event := NewEvent(pr.Rule, func(v Sight) Story {
		sees := v.Sees(who)
		seen := pr.For(func(id string) bool { return v.Sees(s.Combatant(id)) })
		return tell(&seen, sees)
	})
	if pr.Private && event.Secrecy != nil {
		event.Secrecy.Redactions[0].Content.Cites = RuleAction
	}
	return event
}

func (pr *Prompt) fact() PromptOpened {
	return PromptOpened{Prompt: pr.ID, Combatant: pr.Combatant, Kind: pr.Kind, Name: pr.Name}
}

func (pr *Prompt) opened(s *State) Event {
	return pr.event(s, func(seen *Prompt, _ bool) Story { return Story{Fact: seen.fact(), Text: seen.Text} })
}

// answeredWith reports an answer; option is zero for dice, and for a gap
// that has been filled.
func (pr *Prompt) answeredWith(s *State, option Option, lapsed bool) Event {
	who := s.Combatant(pr.Combatant)
	chooser := who.String()
	if pr.GameMaster {
		chooser = "The game master"
	}
	return pr.event(s, func(seen *Prompt, sees bool) Story {
		fact := PromptClosed{PromptOpened: seen.fact(), Answered: true, TimedOut: lapsed}
		if sees {
			fact.Choice = option.ID
		}
		switch {
		case lapsed && pr.Kind == DicePrompt:
			return Tell(fact, "Time runs out for %s, so the server rolls.", who)
		case lapsed && sees:
			return Tell(fact, "Time runs out for %s, who takes the default: %s.", who, option.Label)
		case lapsed:
			return Tell(fact, "Time runs out for %s, who takes the default.", who)
		case pr.Kind == DicePrompt:
			return Tell(fact, "The dice are in for %s.", who)
		case option.ID == "":
			return Tell(fact, "The figures are in for %s.", who)
		case sees:
			return Tell(fact, "%s chooses: %s.", chooser, option.Label)
		}
		return Tell(fact, "%s has chosen.", chooser)
	})
}

// withdraw returns the events that close a command's prompts unanswered; none if
// w is nil.
func (w *Waiting) withdraw(s *State) (events []Event) {
	if w != nil {
		for _, prompt := range w.Prompts {
			events = append(events, prompt.withdrawn(s))
		}
	}
	return events
}

func (pr *Prompt) withdrawn(s *State) Event {
	who := s.Combatant(pr.Combatant)
	event := pr.event(s, func(seen *Prompt, _ bool) Story {
		return Tell(PromptClosed{PromptOpened: seen.fact()}, "%s no longer needs to answer.", who)
	})
	return event.HiddenWith(who.IfHidden())
}
