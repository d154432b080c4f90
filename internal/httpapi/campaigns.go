package httpapi

import (
	"context"

	"github.com/clinch-rpg/clinch/internal/campaign"
	"github.com/clinch-rpg/clinch/internal/httpapi/oapi"
)

func (s *server) CreateCampaign(ctx context.Context, req oapi.CreateCampaignRequestObject) (oapi.CreateCampaignResponseObject, error) {
	reply, err := s.Campaigns.Create(ctx, callerOf(ctx), *req.Body, valueOf(req.Params.IdempotencyKey))
	return stored(reply), err
}

func (s *server) ListCampaigns(ctx context.Context, req oapi.ListCampaignsRequestObject) (oapi.ListCampaignsResponseObject, error) {
	p := req.Params
	filter := campaign.Filter{Ruleset: string(valueOf(p.Ruleset)), ExternalID: p.ExternalID}
	page, err := s.Campaigns.List(ctx, callerOf(ctx), filter, pageRequest(p.After, p.Limit))
	return oapi.ListCampaigns200JSONResponse(page), err
}

func (s *server) GetCampaign(ctx context.Context, req oapi.GetCampaignRequestObject) (oapi.GetCampaignResponseObject, error) {
	c, err := s.Campaigns.Get(ctx, callerOf(ctx), req.CampaignID)
	if err != nil {
		return nil, err
	}
	tag := etag(c.Version)
	if matchesVersion(valueOf(req.Params.IfNoneMatch), c.Version) {
		return oapi.GetCampaign304Response{Headers: oapi.GetCampaign304ResponseHeaders{ETag: &tag}}, nil
	}
	return oapi.GetCampaign200JSONResponse{Body: *c, Headers: oapi.GetCampaign200ResponseHeaders{ETag: &tag}}, nil
}

func (s *server) UpdateCampaign(ctx context.Context, req oapi.UpdateCampaignRequestObject) (oapi.UpdateCampaignResponseObject, error) {
	reply, err := s.Campaigns.Patch(ctx, callerOf(ctx), req.CampaignID, *req.Body, preconditions(req.Params.IfMatch, nil, req.Params.IdempotencyKey))
	return stored(reply), err
}

func (s *server) DeleteCampaign(ctx context.Context, req oapi.DeleteCampaignRequestObject) (oapi.DeleteCampaignResponseObject, error) {
	return oapi.DeleteCampaign204Response{}, s.Campaigns.Delete(ctx, callerOf(ctx), req.CampaignID, preconditions(req.Params.IfMatch, nil, nil))
}

func (s *server) ListCharacters(ctx context.Context, req oapi.ListCharactersRequestObject) (oapi.ListCharactersResponseObject, error) {
	page, err := s.Campaigns.Characters(ctx, callerOf(ctx), req.CampaignID, pageRequest(req.Params.After, req.Params.Limit))
	return oapi.ListCharacters200JSONResponse(page), err
}

// GetCharacter never answers 304, since encounter_id changes without the version.
func (s *server) GetCharacter(ctx context.Context, req oapi.GetCharacterRequestObject) (oapi.GetCharacterResponseObject, error) {
	character, err := s.Campaigns.Character(ctx, callerOf(ctx), req.CampaignID, req.CharacterID)
	return oapi.GetCharacter200JSONResponse{Body: character, Headers: oapi.GetCharacter200ResponseHeaders{ETag: new(etag(character.Version))}}, err
}

func (s *server) PutCharacter(ctx context.Context, req oapi.PutCharacterRequestObject) (oapi.PutCharacterResponseObject, error) {
	p := req.Params
	reply, err := s.Campaigns.PutCharacter(ctx, callerOf(ctx), req.CampaignID, req.CharacterID, *req.Body, preconditions(p.IfMatch, p.IfNoneMatch, p.IdempotencyKey))
	return stored(reply), err
}

func (s *server) UpdateCharacter(ctx context.Context, req oapi.UpdateCharacterRequestObject) (oapi.UpdateCharacterResponseObject, error) {
	p := req.Params
	reply, err := s.Campaigns.PatchCharacter(ctx, callerOf(ctx), req.CampaignID, req.CharacterID, *req.Body, preconditions(p.IfMatch, nil, p.IdempotencyKey))
	return stored(reply), err
}

func (s *server) DeleteCharacter(ctx context.Context, req oapi.DeleteCharacterRequestObject) (oapi.DeleteCharacterResponseObject, error) {
	err := s.Campaigns.DeleteCharacter(ctx, callerOf(ctx), req.CampaignID, req.CharacterID, preconditions(req.Params.IfMatch, nil, nil))
	return oapi.DeleteCharacter204Response{}, err
}

func preconditions(ifMatch, ifNoneMatch, idempotencyKey *string) campaign.Preconditions {
	return campaign.Preconditions{IdempotencyKey: valueOf(idempotencyKey), IfVersion: func(version int) bool {
		matches := func(tags *string) bool { return tags != nil && version > 0 && matchesVersion(*tags, version) }
		return (ifMatch == nil || matches(ifMatch)) && !matches(ifNoneMatch)
	}}
}
