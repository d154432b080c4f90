# Binds the contract's bodies to the types that the service already has, so that
# no field is copied by hand and the contract itself stays free of Go. The tests
# check every response against the contract, which keeps the two in step.
overlay: 1.0.0
info: { title: Go types, version: 1.0.0 }
actions:
  - target: $.components.schemas.Command
    update: { x-go-type: 'engine.Command' }
  - target: $.components.schemas.EncounterInput
    update: { x-go-type: 'encounter.Input' }
  - target: $.components.schemas.Encounter
    update: { x-go-type: 'encounter.View' }
  - target: $.components.schemas.CommandResult
    update: { x-go-type: 'encounter.Result' }
  - target: $.components.schemas.ResolveInput
    update: { x-go-type: 'encounter.Call' }
  - target: $.components.schemas.ResolveActionsInput
    update: { x-go-type: 'encounter.Call' }
  - target: $.components.schemas.Resolution
    update: { x-go-type: 'encounter.Resolution' }
  - target: $.components.schemas.Odds
    update: { x-go-type: 'encounter.Odds' }
  - target: $.components.schemas.ForecastPlan
    update: { x-go-type: 'odds.Plan' }
  - target: $.components.schemas.Forecast
    update: { x-go-type: 'odds.Forecast' }
  - target: $.components.schemas.Advice
    update: { x-go-type: 'odds.Advice' }
  - target: $.components.schemas.Seat
    update: { x-go-type: 'access.Seat' }
  - target: $.components.schemas.NewSeat
    update: { x-go-type: 'access.NewSeat' }
  - target: $.components.schemas.SeatInput
    update: { x-go-type: 'access.SeatChange' }
  - target: $.components.schemas.SeatPatch
    update: { x-go-type: 'access.SeatChange' }
  - target: $.components.schemas.Campaign
    update: { x-go-type: 'campaign.Campaign' }
  - target: $.components.schemas.CampaignInput
    update: { x-go-type: 'campaign.Input' }
  - target: $.components.schemas.CampaignPatch
    update: { x-go-type: 'json.RawMessage' }
  - target: $.components.schemas.CampaignPage
    update: { x-go-type: 'paging.Page[*campaign.Campaign]' }
  - target: $.components.schemas.CampaignNews
    update: { x-go-type: 'campaign.News' }
  - target: $.components.schemas.CampaignSeat
    update: { x-go-type: 'access.Seat' }
  - target: $.components.schemas.NewCampaignSeat
    update: { x-go-type: 'access.NewSeat' }
  - target: $.components.schemas.CampaignSeatPage
    update: { x-go-type: 'paging.Page[access.Seat]' }
  - target: $.components.schemas.Character
    update: { x-go-type: 'campaign.Character' }
  - target: $.components.schemas.CharacterInput
    update: { x-go-type: 'json.RawMessage' }
  - target: $.components.schemas.CharacterPatch
    update: { x-go-type: 'json.RawMessage' }
  - target: $.components.schemas.CharacterPage
    update: { x-go-type: 'paging.Page[campaign.Character]' }
  - target: $.components.schemas.Ruleset
    update: { x-go-type: 'catalog.RulesetView' }
  - target: $.components.schemas.Archive
    update: { x-go-type: 'json.RawMessage' }
  - target: $.components.schemas.RulesetPage
    update: { x-go-type: 'paging.Page[catalog.RulesetView]' }
  - target: $.components.schemas.EncounterPage
    update: { x-go-type: 'paging.Page[encounter.View]' }
  - target: $.components.schemas.GrapplePage
    update: { x-go-type: 'paging.Page[engine.HoldRecord]' }
  - target: $.components.schemas.RollPage
    update: { x-go-type: 'paging.Page[encounter.Roll]' }
  - target: $.components.schemas.EventPage
    update: { x-go-type: 'paging.Page[encounter.Event]' }
  - target: $.components.schemas.ActionPage
    update: { x-go-type: 'paging.Page[encounter.Action]' }
  - target: $.components.schemas.SeatPage
    update: { x-go-type: 'paging.Page[access.Seat]' }
  - target: $.components.schemas.ImportedCharacter
    update: { x-go-type: 'importer.Character' }
  - target: $.components.schemas.ImportedCombatTable
    update: { x-go-type: 'perils.CombatTable' }
  - target: $.components.schemas.FieldError
    update: { x-go-type: 'fault.Field' }
  # Their parts need no Go types of their own.
  - target: $.components.schemas[?@['x-go-type']].properties
    remove: true
  - target: $.components.schemas[?@['x-go-type']].allOf
    remove: true
  - target: $.components.schemas[?@['x-go-type']].oneOf
    remove: true
  - target: $.components.schemas[?@['x-go-type']].discriminator
    remove: true
  - target: $.paths.*.*.responses.*.content.*.schema.allOf
    remove: true
  # Errors go out through one function, so the default response's type serves all.
  - target: $.paths.*.*.responses['400','401','403','404','405','409','412','413','422','429','500','503']
    remove: true
  # A file is read as bytes, whatever its content type.
  - target: $.paths.*.*.requestBody.content['text/plain']
    remove: true
  # An archive can be 64 MiB, so it is read piece by piece and not decoded whole.
  - target: $.paths['/v1/imports/encounter'].post.requestBody.content['application/json']
    remove: true
  - target: $.paths['/v1/imports/encounter'].post.requestBody.content
    update: { application/octet-stream: { schema: { type: string, format: binary } } }
