games:
  perils: {title: Powers & Perils}

vocabularies:
  outcomes:
    [warded, felled, no_control, regripped, lost_grip, squeezed, still_held, loosened, shed,
     escaped, reversed, may_act, blocked]
  conditions: [may_act, dead]
  end_reasons: [reversed, lost_grip]
  damage_kinds: [real, subdual]
  roll_results: [deadly, severe, hit, shield, miss]
  dice_entries: [result]
  warnings: [stand_in_table, stand_in_damage]

paths:
  /v1/imports/combat-table:
    post:
      operationId: importCombatTable
      tags: [Files]
      summary: Read a combat table
      description: >-
        Turns a Powers & Perils combat table, as an `.xlsx` workbook or as text, into
        `options.combat_table`. It stores nothing. Columns may be in any order, and parted by
        commas, semicolons, tabs, bars or spaces. A line may be a band (`-2 to +2`). A cell is the highest roll (`14`) or a range (`05-14`), or a
        dash where the result cannot occur. Lines may be missing. Ranges that overlap or leave out a
        roll are a 422 that names the row and column.
      requestBody:
        required: true
        content:
          text/plain:
            schema: {type: string, maxLength: 1048576}
            examples:
              csv:
                summary: Three lines, with made-up figures
                value: |
                  Line,Deadly,Severe,Hit,Shield Hit
                  -1,01-03,04-12,13-38,39-53
                  0,01-04,05-13,14-40,41-55
                  +1,01-04,05-14,15-42,43-57
          application/octet-stream:
            schema:
              type: string
              description: The workbook or the text, up to 1 MiB. Any content type will do.
              maxLength: 1048576
              format: binary
      responses:
        '200':
          description: The table.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedCombatTable'
        x-errors: [400, 401, 403, 413, 422, 429, 503]

forms:
  PerilsSheet:
    type: object
    description: A Powers & Perils combatant.
    required: [ocv, dcv, hit_points]
    properties:
      ocv:
        type: integer
        description: Offensive combat value.
        minimum: -99
        maximum: 999
      dcv:
        type: integer
        description: Defensive combat value.
        minimum: -99
        maximum: 999
      hit_points:
        type: integer
        description: It is `down` once its real and subdual damage together reach this.
        minimum: 1
        maximum: 99999
      hth:
        type: integer
        description: 'Hand-to-hand skill level. Default: 0.'
        minimum: 0
        maximum: 999
      damage_bonus:
        type: integer
        description: 'Added to its damage rolls: the strength bonus and the like. Default: 0.'
        minimum: -999
        maximum: 999
      damage:
        $ref: '#/components/schemas/PerilsSheetDamage'
      av:
        type: integer
        description: 'Armor value. Default: 0.'
        minimum: 0
        maximum: 999
      size:
        type: integer
        description: 'A human is 2, and a mountain giant 7 or 8. Default: 2.'
        minimum: 0
        maximum: 100
      guard:
        type: string
        description: >-
          What it wards off attacks with. `parry` is a two-handed or second weapon. Default: `none`.
        enum: [none, shield, parry]
      weapon:
        $ref: '#/components/schemas/PerilsWeapon'
      cestus:
        type: boolean
        description: 'Whether it wears a cestus, with which fists do real damage. Default: false.'
      gauntlet_av:
        type: integer
        description: 'The armor value of its gauntlets. From 2, fists do real damage. Default: 0.'
        minimum: 0
        maximum: 999
      dtv:
        type: integer
        nullable: true
        description: >-
          Death threshold: it is `dead` when `hit_points` less `real_damage` falls below this. With
          null it never dies. Default: null.
        minimum: -99999
        maximum: 0
      real_damage:
        type: integer
        description: 'Real damage taken so far. Default: 0.'
        minimum: 0
        maximum: 999999
      subdual_damage:
        type: integer
        description: 'Subdual damage taken so far. Default: 0.'
        minimum: 0
        maximum: 999999
      guard_lost:
        type: boolean
        description: >-
          Whether a hold cost it its guard, which `recover_guard` gets back. Default: false.

  PerilsWeapon:
    type: object
    nullable: true
    description: The weapon in hand, or null for none.
    properties:
      name:
        x-include: fragments.Line
        description: What the log calls it.
      skill:
        type: integer
        description: 'Skill level with it. Default: 0.'
        minimum: 0
        maximum: 999
      damage_bonus:
        type: integer
        description: 'Added to the sheet''s own bonus. Default: 0.'
        minimum: -999
        maximum: 999

  PerilsSheetDamage:
    type: object
    nullable: true
    description: Its own damage dice, which override the encounter's key by key; null for none.
    x-optional: [hit, severe, deadly]
    properties:
      hit:
        x-include: fragments.DiceExpression
        description: The dice for a normal hit.
      severe:
        x-include: fragments.DiceExpression
        description: The dice for a severe hit.
      deadly:
        x-include: fragments.DiceExpression
        description: The dice for a deadly hit.

  PerilsOptions:
    type: object
    description: >-
      The options of a Powers & Perils encounter. Enter as much of the book's combat table and
      damage dice as you like; `figures` says what happens for the rest.
    properties:
      variant:
        type: string
        description: >-
          Which of the two wordings of the house rules to follow. They differ on escapes and on
          squeeze damage. Default: `standard`.
        enum: [standard, alternative]
      improve:
        type: string
        description: >-
          What `improve` costs: the holder's `action`, or nothing (`free`), and then once a round.
          Default: `action`.
        enum: [action, free]
      figures:
        type: string
        description: >-
          For a row or dice that have not been entered. With `book`, a prompt asks the game master,
          and odds are refused with `figures_needed`. With `approximate`, an approximation is used,
          and named in each roll and in `warnings`. Default: `book`, unless stand-ins are sent.
        enum: [book, approximate]
      combat_table:
        type: array
        description: >-
          At most one row for each line, in any order. A line past -20 or +20 that has no row counts
          as that end. Default: none.
        maxItems: 201
        items:
          $ref: '#/components/schemas/CombatTableRow'
      damage:
        $ref: '#/components/schemas/PerilsDamage'
      stand_in_dice:
        type: array
        description: >-
          The keys of `damage` that hold a stand-in, as options from before `figures` do. A key leaves
          the list when its dice change. `figures: book` removes every stand-in. Default: none.
        maxItems: 3
        items:
          type: string
          enum: [hit, severe, deadly]

  PerilsDamage:
    type: object
    description: >-
      The damage dice for each result, each written like the `expression` of a `roll`, or empty if
      they have not been entered.
    properties:
      hit:
        x-include: fragments.DiceExpression
        description: 'The dice for a normal hit. Default: empty.'
        minLength: 0
      severe:
        x-include: fragments.DiceExpression
        description: 'The dice for a severe hit. Default: empty.'
        minLength: 0
      deadly:
        x-include: fragments.DiceExpression
        description: 'The dice for a deadly hit. Default: empty.'
        minLength: 0

  CombatTableRow:
    type: object
    description: >-
      One line of the combat table. Each figure is the highest adjusted d100 that gives its result,
      so none is below the one before. A roll above `shield` misses.
    required: [line, deadly, severe, hit, shield]
    x-optional: [stand_in]
    properties:
      line:
        type: integer
        description: The roller's OCV less the opponent's DCV.
        minimum: -100
        maximum: 100
      deadly:
        type: integer
        description: The highest roll for a deadly hit.
        minimum: 0
        maximum: 100
      severe:
        type: integer
        description: The highest roll for a severe hit.
        minimum: 0
        maximum: 100
      hit:
        type: integer
        description: The highest roll for a normal hit.
        minimum: 0
        maximum: 100
      shield:
        type: integer
        description: The highest roll for a shield hit.
        minimum: 0
        maximum: 100
      stand_in:
        type: boolean
        description: 'Set on a row that is not the book''s, and counts as approximate. Default: false.'

commands:
  grapple:
    description: 'Powers & Perils: `held`, `missed`, `warded`, `felled` or `no_control`.'

  strike:
    description: 'Powers & Perils: `hit`, `blocked` or `missed`.'
    properties:
      subdual:
        type: boolean
        description: 'Powers & Perils only: hardened fists do subdual damage in place of real.'

  act:
    description: >-
      In Powers & Perils, someone held rolls against a holder for the chance to act, and keeps the action on
      a hit: `may_act` or `missed`.
    properties:
      from:
        $ref: '#/components/schemas/CombatantId'
        description: 'Powers & Perils only: which holder. It may be left out when there is only one.'

  improve:
    description: >-
      Powers & Perils only. The holder rolls for a new control, which replaces the old even when lower.
      Spends the action, and may be out of turn; see `options.improve`.
      Its outcome is `regripped` or `lost_grip`.
    required: [actor]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.

  squeeze:
    description: >-
      Powers & Perils only. The holder does subdual damage, once a round and without spending the action. Its
      outcome is `squeezed`.
    required: [actor]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.

  escape:
    description: >-
      Powers & Perils: `missed`, `still_held`, `loosened`, `shed` (other holders remain), `escaped` or
      `reversed`.

  recover_guard:
    description: >-
      Powers & Perils only. Get back a shield or parry that was lost in a hold. Spends the action. Its
      outcome is `done`.
    required: [actor]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.

  set_hold:
    properties:
      control:
        type: integer
        description: Powers & Perils only. A new hold has 1 if you leave it out.
        minimum: 1
        maximum: 9999

events:
  rolled:
    properties:
      result:
        type: string
        description: 'Powers & Perils: the result on the combat table.'
        x-extensible-enum: {x-include: vocabularies.roll_results}

  escape_tried:
    description: >-
      Powers & Perils: someone tried to get out of a hold. The events of any holds that this changed or ended
      follow.
    x-include: fragments.AboutHold
    required: [outcome]
    properties:
      outcome:
        $ref: '#/components/schemas/Outcome'
      points:
        type: integer
        description: The escape points, with size counted. A miss has none.
      control:
        type: integer
        description: 'What they were measured against: every holder''s control together.'
      needed:
        type: integer
        description: The fewest points that would have had an effect.

  act_tried:
    description: 'Powers & Perils: someone held rolled for the chance to act.'
    x-include: fragments.AboutHold
    required: [may_act]
    properties:
      may_act:
        type: boolean
        description: Whether it got the chance.

  guard_changed:
    description: 'Powers & Perils: a shield or parry was lost, or got back.'
    required: [combatant, lost]
    properties:
      combatant:
        $ref: '#/components/schemas/CombatantId'
        description: Whom it concerns.
      lost:
        type: boolean
        description: Whether it is now lost.

problems:
  nothing_to_recover: {status: 409, meaning: The actor has lost no guard.}

fragments:
  HoldState:
    control:
      type: integer
      description: >-
        Powers & Perils only: how firm the hold is. Left out when the holder is secret from the caller.

components:
  schemas:
    GrappleInput:
      properties:
        control: {maximum: 1000000}

    Choices:
      description: |
        | perils | `accept_hit` | `no`, `yes` |
        | perils | `reverse` | `yes`, `no` |
        | perils | `second_holder` | a holder's id; by default the one with most control, or the oldest while a control is secret |
        | perils | `result` | `deadly`, `severe`, `hit`, `shield`, `miss`; a game master's, with no default |

    EnteredDice:
      description: Powers & Perils has `attack`, `damage`, `reversal_attack` and `reversal_damage`.

    Modifiers:
      description: In Powers & Perils one is added to the roll, so a negative one helps an attack.

    DiceEntry:
      properties:
        result:
          type: string
          description: 'For a Powers & Perils attack: the result, as read from your own table.'
          enum: {x-include: vocabularies.roll_results}
        total:
          description: >-
            For Powers & Perils damage it is 0 to 999, before size and armor, and is not checked against the
            dice.

    Condition:
      description: Powers & Perils adds `may_act` and `dead`.

    DamageKind:
      description: Powers & Perils has `real` and `subdual` damage.

    Warning:
      properties:
        code:
          description: >-
            `stand_in_table` and `stand_in_damage`: Powers & Perils figures that have not been entered are
            approximate.

    Prompt:
      properties:
        missing:
          type: object
          description: >-
            Powers & Perils: the figure for lack of which the game master is asked, if the caller may know it.
            Answer from the book; or supply it with `update_encounter`, and send an empty answer.
          properties:
            line:
              type: integer
              description: The line that has no row in `options.combat_table`.
            damage:
              type: string
              description: The key of `options.damage` that has no dice.
              x-extensible-enum: [hit, severe, deadly]

    Roll:
      properties:
        label:
          description: In Powers & Perils it is `approximate` on a roll whose row or dice are not the book's.
        line:
          type: integer
          description: 'Powers & Perils: the line of the combat table on which it was read.'
        result:
          type: string
          description: 'Powers & Perils: the result on the combat table, unless the game master looked it up.'
          x-extensible-enum: {x-include: vocabularies.roll_results}

    ImportedCombatTable:
      type: object
      description: A combat table, ready to post as `options.combat_table`.
      required: [combat_table, notes]
      properties:
        combat_table:
          type: array
          description: One row for each line.
          items:
            $ref: '#/components/schemas/CombatTableRow'
        notes:
          type: array
          description: Whatever was assumed or left out, in sentences to show to the user.
          items:
            type: string

examples:
  createEncounter:
    perils:
      summary: 'Powers & Perils: a wrestler and a sentry'
      value:
        ruleset: perils
        name: The postern gate
        options: {figures: approximate, variant: alternative}
        combatants:
          - id: brenna
            name: Brenna
            sheet: {ocv: 9, dcv: 6, hth: 4, damage_bonus: 3, hit_points: 28}
          - id: sentry
            name: Sentry
            sheet: {ocv: 5, dcv: 4, av: 3, guard: parry, hit_points: 18}
  sendCommand:
    declare:
      summary: Brenna says whom she will grab
      value: {type: declare, actor: brenna, target: sentry}
    grapple:
      summary: She takes hold with a severe hit, for 13 control
      value:
        type: grapple
        actor: brenna
        target: sentry
        dice: {brenna: {attack: {result: severe}, damage: {total: 13}}}
    squeeze:
      summary: She squeezes, and her die shows 4
      value: {type: squeeze, actor: brenna, dice: {brenna: {damage: {faces: [4]}}}}
    escape:
      summary: The sentry loosens her grip
      value:
        type: escape
        actor: sentry
        dice: {sentry: {attack: {result: hit}, damage: {total: 4}}}
    next_round:
      summary: Round 2
      value: {type: next_round}
    improve:
      summary: She tries for a better grip, with a bonus
      value:
        type: improve
        actor: brenna
        dice: {brenna: {attack: {faces: [35]}, damage: {total: 8}}}
        modifiers: {brenna: {attack: -5}}
    act:
      summary: The sentry works an arm free
      value: {type: act, actor: sentry, dice: {sentry: {attack: {result: hit}}}}
    strike:
      summary: He punches her
      value:
        type: strike
        actor: sentry
        target: brenna
        with: fists
        dice: {sentry: {attack: {result: hit}, damage: {total: 3}}}
    release:
      summary: She lets go
      value: {type: release, actor: brenna}
    recover_guard:
      summary: The game master lets him pick up his weapon, though his action is spent
      value: {type: recover_guard, actor: sentry, force: true}
    roll:
      summary: Any other roll
      value: {type: roll, actor: brenna, expression: 2d6+1, label: Listen for the patrol}
    add_combatant:
      summary: A hound joins in
      value:
        type: add_combatant
        combatant:
          id: hound
          choices: auto
          secret: true
          sheet: {ocv: 4, dcv: 5, size: 1, hit_points: 9}
    pass:
      summary: It spends its action barking
      value: {type: pass, actor: hound}
    update_combatant:
      summary: Brenna is healed, and draws a dagger
      value:
        type: update_combatant
        target: brenna
        patch: {sheet: {subdual_damage: 0, weapon: {name: dagger, skill: 2}}}
    set_hold:
      summary: The hound has her by the sleeve
      value: {type: set_hold, holder: hound, held: brenna, control: 5}
    separate:
      summary: It is dragged off
      value: {type: separate, target: hound}
    hurt:
      summary: The sentry falls down the steps
      value: {type: hurt, target: sentry, amount: 4, kind: real}
    undo:
      summary: He does not, after all
      value: {type: undo}
    heal:
      summary: The sentry gets his breath back
      value: {type: heal, target: sentry, amount: 2, kind: subdual}
    remove_combatant:
      summary: The hound runs away
      value: {type: remove_combatant, target: hound}
    update_encounter:
      summary: Take turns from now on
      value: {type: update_encounter, patch: {settings: {order: initiative}}}
    end:
      summary: The fight is over
      value: {type: end}
  calculateOdds:
    grapple:
      summary: Brenna's chance of taking hold
      value: {type: grapple, actor: brenna, target: sentry}
