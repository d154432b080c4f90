games:
  vampire: {title: 'Vampire: The Masquerade, 5th edition'}

vocabularies:
  outcomes:
    [repelled, countered, traded, tied, damaged, bitten, fed, immobilized, kept, released,
     broke_free, turned, denied, passed, failed]
  conditions: [immobilized, impaired, torpor, staked]
  end_reasons: [reversed, relinquished, disengaged, interference]
  damage_kinds: [superficial, aggravated, willpower_superficial, willpower_aggravated]
  die_kinds: [hunger]
  dice_entries: [successes]
  strikes_with: [bite, stake]
  vampire_powers:
    [lethal_body, resilience, prowess, feral_weapons, toughness, relentless_grasp, fist_of_caine]

forms:
  VampireSheet:
    type: object
    description: 'A Vampire: The Masquerade combatant. It needs its three Attributes, or `pool`.'
    x-input-only: [pool]
    properties:
      kind:
        type: string
        description: 'A ghoul counts as a `mortal`. Default: `vampire`.'
        enum: [vampire, mortal]
      strength:
        type: integer
        description: Dots in the Strength Attribute.
        minimum: 1
        maximum: 10
      dexterity:
        type: integer
        description: Dots in the Dexterity Attribute.
        minimum: 1
        maximum: 10
      stamina:
        type: integer
        description: Dots in the Stamina Attribute.
        minimum: 1
        maximum: 10
      brawl:
        type: integer
        description: 'Dots in the Brawl Skill. Default: 0.'
        minimum: 0
        maximum: 10
      athletics:
        type: integer
        description: 'Dots in the Athletics Skill. Default: 0.'
        minimum: 0
        maximum: 10
      melee:
        type: integer
        description: 'Dots in the Melee Skill. Default: 0.'
        minimum: 0
        maximum: 10
      firearms:
        type: integer
        description: 'Dots in the Firearms Skill. Default: 0.'
        minimum: 0
        maximum: 10
      pool:
        type: integer
        description: >-
          One number for a minor character. Each Attribute that is left out becomes half of it,
          rounded up, and each Skill the rest.
        minimum: 1
        maximum: 20
      potence:
        type: integer
        description: 'Dots in the Potence Discipline. Default: 0.'
        minimum: 0
        maximum: 10
      fortitude:
        type: integer
        description: 'Dots in the Fortitude Discipline. Default: 0.'
        minimum: 0
        maximum: 10
      grappling_specialty:
        type: boolean
        description: 'Adds a die when it starts a grapple, and in every contest. Default: false.'
      blood_potency:
        type: integer
        description: >-
          Decides the size of a Blood Surge, and which Rouse checks get two dice. Default: 1, or 0
          for a mortal.
        minimum: 0
        maximum: 10
      hunger:
        type: integer
        description: >-
          How many dice of each pool are Hunger dice. Always 0 for a mortal. Default: 1 for a
          vampire.
        minimum: 0
        maximum: 5
      health:
        type: integer
        description: >-
          Boxes on the Health track. Default: `stamina` + 3, and `fortitude` more with `resilience`.
        minimum: 1
        maximum: 40
      willpower:
        type: integer
        description: 'Boxes on the Willpower track. Default: 4.'
        minimum: 1
        maximum: 20
      powers:
        type: array
        description: >-
          The powers that it knows. `lethal_body` and `resilience` are always on; the rest need
          `activate`. Default: none.
        maxItems: 20
        items:
          type: string
          enum: {x-include: vocabularies.vampire_powers}
      active_powers:
        type: array
        description: 'Those of `powers` that have been activated. Default: none.'
        maxItems: 20
        items:
          type: string
          enum: {x-include: vocabularies.vampire_powers}
      weapon:
        $ref: '#/components/schemas/VampireWeapon'
      armor:
        type: integer
        description: >-
          Each point turns a point of a mortal's Aggravated damage into Superficial. Default: 0.
        minimum: 0
        maximum: 20
      ask:
        type: array
        description: >-
          Which optional choices to prompt for. The others take what the command brought, or their
          default. Default: none.
        maxItems: 2
        items:
          type: string
          enum: [surge, reroll]
      superficial:
        type: integer
        description: >-
          Health boxes marked Superficial. Together with `aggravated`, at most `health`. Default: 0.
        minimum: 0
        maximum: 40
      aggravated:
        type: integer
        description: 'Health boxes marked Aggravated. Default: 0.'
        minimum: 0
        maximum: 40
      willpower_superficial:
        type: integer
        description: >-
          Willpower boxes marked Superficial. Together with `willpower_aggravated`, at most
          `willpower`. Default: 0.
        minimum: 0
        maximum: 20
      willpower_aggravated:
        type: integer
        description: 'Willpower boxes marked Aggravated. Default: 0.'
        minimum: 0
        maximum: 20
      staked:
        type: boolean
        description: >-
          It has a stake through its heart, and can no more act, defend or hold than one who is down.
          Patch it to false to pull the stake out. Default: false.

  VampireWeapon:
    type: object
    nullable: true
    description: The weapon in hand, or null for none.
    properties:
      name:
        x-include: fragments.Line
        description: What the log calls it.
      rating:
        type: integer
        description: 'Added to the damage of a normal attack, but not inside a hold. Default: 0.'
        minimum: 0
        maximum: 20
      kind:
        type: string
        description: 'Decides the pool that it is used with. Default: `one_handed`.'
        enum: [one_handed, two_handed, firearm]
      sharp:
        type: boolean
        description: 'Whether it does Aggravated damage to a mortal. Default: true.'

  VampireOptions:
    type: object
    description: The options of a Vampire encounter.
    properties:
      printing:
        type: string
        description: >-
          Which printing of the core book decides Blood Surge and the penalty for a bite. Send
          `"2018"` as a string. Default: `current`.
        enum: [current, '2018']
      claws_in_hold:
        type: string
        description: >-
          What Feral Weapons do to a vampire inside a hold: `aggravated` damage, or with `base` the
          unhalved Superficial damage that they do outside one. Default: `aggravated`.
        enum: [aggravated, base]

commands:
  grapple:
    description: 'Vampire: `held`, `repelled` or `missed`.'

  strike:
    description: 'Vampire: `hit`, `missed`, `countered` or `traded`.'
    properties:
      ranged:
        type: boolean
        description: >-
          Vampire only: shoot a firearm from a distance, so that the target cannot fight back.

  act:
    description: >-
      In Vampire, it stands for anything that Clinch does not model, such as Dominate: `done`
      or `denied`.
    properties:
      description:
        type: string
        description: 'Vampire only, and required there: what the actor does.'
        minLength: 1
        maxLength: 500
      target:
        $ref: '#/components/schemas/CombatantId'
        description: 'Vampire only: whom it is aimed at.'

  escape:
    description: Vampire has `contest` instead.

  contest:
    description: >-
      Vampire only. Either side of a hold calls for the round's opposed roll, from the round after
      the hold starts. Spends both sides' actions. Its outcome is `tied`, `damaged`, `bitten`,
      `fed`, `immobilized`, `kept`, `released`, `broke_free` or `turned`.
    required: [actor]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.
      from:
        $ref: '#/components/schemas/CombatantId'
        description: Which holder. It may be left out when there is only one.

  activate:
    description: >-
      Vampire only. Rouse the Blood to turn on a power for the rest of the encounter, without
      spending the action. Its outcome is `done` or `denied`.
    required: [actor, power]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.
      power:
        type: string
        description: One of the actor's `powers` that is not on yet.
        enum: {x-include: vocabularies.vampire_powers}

  deactivate:
    description: Vampire only. Turn a power off, with no action and no roll. Its outcome is `done`.
    required: [actor, power]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.
      power:
        type: string
        description: One of the actor's `active_powers`.
        enum: {x-include: vocabularies.vampire_powers}

  check:
    description: >-
      Vampire only. Any other roll, such as Dominate or Stealth, without spending the action. Its
      outcome is `passed` or `failed`.
    required: [actor, pool]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.
      pool:
        type: integer
        description: How many dice, with any impairment already taken off.
        minimum: 1
        maximum: 100
      difficulty:
        type: integer
        description: 'The successes needed. Default: 1.'
        minimum: 1
        maximum: 100
      hunger:
        type: boolean
        description: >-
          False leaves out the Hunger dice and the Blood Surge, as for frenzy. Default: true.
      label:
        x-include: fragments.Line
        description: What the roll is for.

  rouse:
    description: >-
      Vampire only. Make a Rouse check, without spending the action. Its outcome is `done`.
    required: [actor]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.

  mend:
    description: >-
      Vampire only. Make a Rouse check and heal Superficial damage by Blood Potency, once a round and
      without spending the action. Its outcome is `done`.
    required: [actor]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.

  move:
    description: >-
      Vampire only. Record movement, without spending the action. A holder who moves more than 1
      meter in a round lets go. Its outcome is `done`.
    required: [actor, meters]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.
      meters:
        type: number
        description: How far.
        format: double
        minimum: 0
        maximum: 1000

  set_hold:
    properties:
      immobilized:
        type: boolean
        description: 'Vampire only: whether the hold immobilizes.'

  hurt:
    description: In Vampire, Superficial damage to Health is reduced and halved as usual.

events:
  rolled:
    properties:
      special_dice:
        type: integer
        description: >-
          How many of the last faces are not those of regular dice: in Vampire, the Hunger dice.

  conflict:
    description: 'Vampire: how an opposed roll, or one against a Difficulty, came out.'
    required: [sides]
    properties:
      sides:
        type: object
        description: >-
          Each combatant who rolled, by id. One that is secret from the caller may be left out.
        additionalProperties:
          $ref: '#/components/schemas/ConflictSide'
      difficulty:
        type: integer
        description: The successes needed, when no one rolled against it.
      margin:
        type: integer
        description: The winner's lead. It is 0 for a tie or a missed Difficulty.

  hold_kept:
    description: 'Vampire: a contest left the hold as it was, with the outcome `tied` or `kept`.'
    x-include: fragments.AboutHold
    required: [outcome]
    properties:
      outcome:
        $ref: '#/components/schemas/Outcome'

  fed:
    description: 'Vampire: a holder drank from the one it holds.'
    x-include: fragments.AboutHold

  hunger_changed:
    description: 'Vampire: Hunger rose or fell.'
    required: [combatant, change, hunger]
    properties:
      combatant:
        $ref: '#/components/schemas/CombatantId'
        description: Whom it concerns.
      change:
        type: integer
        description: By how much; negative if it fell.
      hunger:
        type: integer
        description: The Hunger now.

  willpower_spent:
    description: 'Vampire: a re-roll marked the Willpower track.'
    required: [combatant, superficial, aggravated]
    properties:
      combatant:
        $ref: '#/components/schemas/CombatantId'
        description: Whom it concerns.
      superficial:
        type: integer
        description: Its Superficial marks now.
      aggravated:
        type: integer
        description: Its Aggravated marks now.

  power_activated:
    description: 'Vampire: a power was turned on.'
    required: [combatant]
    properties:
      combatant:
        $ref: '#/components/schemas/CombatantId'
        description: Whom it concerns.
      power:
        type: string
        description: Which.
        x-extensible-enum: {x-include: vocabularies.vampire_powers}

  power_deactivated:
    description: 'Vampire: a power was turned off.'
    required: [combatant, power]
    properties:
      combatant:
        $ref: '#/components/schemas/CombatantId'
        description: Whom it concerns.
      power:
        type: string
        description: Which.
        x-extensible-enum: {x-include: vocabularies.vampire_powers}

  acted:
    description: 'Vampire: someone did something that Clinch does not model.'
    required: [actor, description]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who did it.
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Whom it was aimed at.
      description:
        type: string
        description: What it was, as sent.

  denied:
    description: 'Vampire: the game master turned down an `act` or an `activate`.'
    required: [actor]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who tried.

  moved:
    description: 'Vampire: someone moved.'
    required: [actor, meters]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who did it.
      meters:
        type: number
        description: How far.
        format: double

problems:
  use_contest: {status: 409, meaning: A holder hurts the one it holds only through `contest`.}
  just_escaped: {status: 409, meaning: The actor broke free of that target this round.}
  cannot_bite: {status: 409, meaning: Only vampires bite.}
  cannot_activate: {status: 409, meaning: 'The Blood cannot be roused, or that power turned on or off, now.'}
  too_soon: {status: 409, meaning: The hold began this round.}

fragments:
  HoldState:
    immobilized:
      type: boolean
      description: 'Vampire only: whether this hold immobilizes.'

components:
  schemas:
    Choices:
      description: |
        | vampire | `defense` | `dodge`, `brawl`, `weapon`, `none` |
        | vampire | `disengage`, `surge` | `no`, `yes` |
        | vampire | `reroll` | `none`, `failures`, `criticals`, `avoid_messy` |
        | vampire | `maneuver` | `damage`, `weapon`, `bite`, `feed`, `immobilize`, `hold` (the default while immobilizing), `release` |
        | vampire | `escape` | `break_free`, `turn` |
        | vampire | `lethal` | `yes`, `no`; never prompted for |
        | vampire | `allow` | `yes`, `no`; the game master's, sent under the actor's id |

    EnteredDice:
      description: Vampire has `pool`, `reroll` and `rouse`.

    Modifiers:
      description: In Vampire one on `pool` adds dice.

    DiceEntry:
      properties:
        successes:
          type: integer
          description: >-
            For a Vampire pool: the successes that the dice show, with pairs of 10s counted. It
            rules out a Willpower re-roll.
          minimum: 0
          maximum: 300
        faces:
          description: In a Vampire pool the Hunger dice come last.

    Condition:
      description: Vampire adds `immobilized`, `impaired`, `torpor` and `staked`.

    DamageKind:
      description: >-
        Vampire has `superficial` and `aggravated` for Health, and `willpower_superficial` and
        `willpower_aggravated`.

    DieKind:
      description: Vampire also has `hunger` dice.

    ConflictSide:
      type: object
      description: One combatant's part in a conflict.
      required: [successes, result]
      properties:
        successes:
          type: integer
          description: With everything counted.
        result:
          type: string
          description: >-
            How its dice came out. It is for the game master, and has no effect on the rules here.
          x-extensible-enum:
            [success, critical, messy_critical, failure, total_failure, bestial_failure]
        terms:
          type: array
          description: What was added to the successes that the dice show.
          items:
            $ref: '#/components/schemas/Term'

examples:
  createEncounter:
    vampire:
      summary: 'Vampire: two Kindred in an alley'
      value:
        ruleset: vampire
        name: Behind the club
        combatants:
          - id: ilse
            name: Ilse
            sheet: {strength: 4, dexterity: 2, stamina: 3, brawl: 3, potence: 2, powers: [prowess]}
          - id: tomas
            name: Tomas
            sheet: {strength: 2, dexterity: 3, stamina: 2, brawl: 1, athletics: 2}
  sendCommand:
    vampire_activate:
      summary: 'Vampire: Ilse rouses Prowess'
      value: {type: activate, actor: ilse, power: prowess, dice: {ilse: {rouse: {faces: [7]}}}}
    vampire_grapple:
      summary: 'Vampire: she grabs Tomas, who tries to dodge'
      value:
        type: grapple
        actor: ilse
        target: tomas
        choices: {tomas: {defense: dodge}}
        dice: {ilse: {pool: {successes: 4}}, tomas: {pool: {successes: 1}}}
    vampire_next_round:
      summary: 'Vampire: round 2'
      value: {type: next_round}
    vampire_contest:
      summary: 'Vampire: she wins the contest and pins him'
      value:
        type: contest
        actor: ilse
        choices: {ilse: {maneuver: immobilize}}
        dice: {ilse: {pool: {successes: 3}}, tomas: {pool: {successes: 2}}}
    vampire_round_three:
      summary: 'Vampire: round 3'
      value: {type: next_round}
    vampire_act:
      summary: 'Vampire: the game master lets him try a Discipline'
      value:
        type: act
        actor: tomas
        target: ilse
        description: Meets her eyes and tells her to back off
        choices: {tomas: {allow: 'yes'}}
    vampire_move:
      summary: 'Vampire: she steps back, and so lets go'
      value: {type: move, actor: ilse, meters: 2}
    vampire_strike:
      summary: 'Vampire: she lunges and bites'
      value:
        type: strike
        actor: ilse
        target: tomas
        with: bite
        choices: {tomas: {defense: dodge}}
        dice: {ilse: {pool: {successes: 5}}, tomas: {pool: {successes: 2}}}
    vampire_mend:
      summary: 'Vampire: Tomas mends what he can'
      value: {type: mend, actor: tomas, dice: {tomas: {rouse: {faces: [8]}}}}
    vampire_check:
      summary: 'Vampire: he resists a frenzy'
      value: {type: check, actor: tomas, pool: 4, difficulty: 2, hunger: false, label: Frenzy}
    vampire_rouse:
      summary: 'Vampire: Ilse rouses the Blood to look alive'
      value: {type: rouse, actor: ilse}
    vampire_deactivate:
      summary: 'Vampire: and lets Prowess lapse'
      value: {type: deactivate, actor: ilse, power: prowess}
    vampire_apply_effect:
      summary: 'Vampire: Tomas gets sand in his eyes'
      value:
        type: apply_effect
        target: tomas
        effect: {id: sand, name: Sand in the eyes, modifiers: {pool: -2}, rounds: 2}
    vampire_end_effect:
      summary: 'Vampire: and blinks it away'
      value: {type: end_effect, target: tomas, effect_id: sand}
  calculateOdds:
    vampire_grapple:
      summary: 'Vampire: Ilse''s chance if Tomas fights back'
      value: {type: grapple, actor: ilse, target: tomas, choices: {tomas: {defense: brawl}}}
