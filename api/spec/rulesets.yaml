paths:
  /v1/rulesets:
    get:
      operationId: listRulesets
      tags: [Rulesets]
      summary: List the games
      description: Needs no key.
      security: []
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/After'
      responses:
        '200':
          description: A page of rulesets.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesetPage'
        x-errors: [422, 429]

  /v1/rulesets/{ruleset_id}:
    get:
      operationId: getRuleset
      tags: [Rulesets]
      summary: Read a game's rules
      description: >-
        Needs no key. Gives its default options, its commands and every rule, with Clinch's
        own rulings kept apart from the authors' text.
      security: []
      parameters:
        - name: ruleset_id
          in: path
          required: true
          description: The ruleset's id, such as `perils`.
          schema:
            type: string
      responses:
        '200':
          description: The ruleset.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ruleset'
        x-errors: [404, 422, 429]

pages:
  ruleset: {of: rulesets}

components:
  schemas:
    RulesetId:
      type: string
      description: A game.
      enum: {x-include: vocabularies.rulesets}

    RuleId:
      type: string
      description: The id of a rule, as `GET /v1/rulesets/{ruleset_id}` lists it.
      example: perils.control

    Ruleset:
      type: object
      description: A game that Clinch can referee.
      required:
        [id, name, description, credit, options, commands, rolls, choices, conditions, rules]
      properties:
        id:
          $ref: '#/components/schemas/RulesetId'
        name:
          type: string
          description: Its title.
        description:
          type: string
          description: What it covers, and what you must supply.
        credit:
          type: string
          description: Who wrote the rules that it follows.
        options:
          $ref: '#/components/schemas/Options'
          description: The default options.
        commands:
          type: array
          description: Every command that it takes.
          items:
            $ref: '#/components/schemas/RulesetCommand'
        rolls:
          type: array
          description: The names to use in `dice` and `modifiers`.
          items:
            type: string
        choices:
          type: array
          description: The names and values to use in `choices`.
          items:
            $ref: '#/components/schemas/RulesetChoice'
        conditions:
          type: array
          description: The conditions that its combatants can have.
          items:
            $ref: '#/components/schemas/Condition'
        rules:
          type: array
          description: Every rule that its events and refusals cite.
          items:
            $ref: '#/components/schemas/Rule'

    RulesetCommand:
      type: object
      description: A command, as one ruleset has it.
      required: [type, summary, game_master, action, outcomes]
      properties:
        type:
          $ref: '#/components/schemas/CommandType'
        summary:
          type: string
          description: What it does.
        game_master:
          type: boolean
          description: Whether only a game master may send it.
        action:
          type: boolean
          description: Whether it spends the actor's action.
        outcomes:
          type: array
          description: How it can end.
          items:
            $ref: '#/components/schemas/Outcome'

    RulesetChoice:
      type: object
      description: A choice that a rule may ask for.
      required: [name, options]
      properties:
        name:
          type: string
          description: Its name.
        options:
          type: array
          description: Its values. Empty when they are combatant ids.
          items:
            type: string

    Rule:
      type: object
      description: One rule, and where it comes from.
      required: [id, mark, text, rulings, base]
      properties:
        id:
          $ref: '#/components/schemas/RuleId'
        mark:
          type: string
          description: >-
            `text`: the published grappling rules. `base`: the game that they build on. `ruling`:
            neither says, so Clinch decides.
          x-extensible-enum: [text, base, ruling]
        text:
          type: string
          description: The rule.
        rulings:
          type: array
          description: What Clinch decided where the rule is silent.
          items:
            type: string
        base:
          type: array
          description: What the base game adds to it.
          items:
            type: string
