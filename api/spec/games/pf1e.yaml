games:
  pf1e: {title: 'Pathfinder, in its first edition'}

vocabularies:
  outcomes:
    [resisted, countered, kept, lost_grip, pinned, bound, swallowed, still_held, loosened, escaped,
     reversed]
  conditions:
    [grappled, pinned, bound, swallowed, flat_footed, paralyzed, prone, staggered, stunned,
     unconscious, helpless, dead]
  end_reasons: [interference, lapsed, lost_grip, reversed, bound, swallowed, ruptured]
  damage_kinds:
    [untyped, bludgeoning, piercing, slashing, acid, cold, electricity, fire, sonic, nonlethal]
  pf1e_energies: [acid, cold, electricity, fire, sonic]
  pf1e_sizes: [fine, diminutive, tiny, small, medium, large, huge, gargantuan, colossal]

forms:
  Pf1eSheet:
    type: object
    description: >-
      A creature in Pathfinder's first edition. A figure that is null follows its formula.
    required: [hit_points]
    properties:
      hit_points:
        type: integer
        description: Its hit point maximum.
        minimum: 1
        maximum: 99999
      size:
        type: string
        description: >-
          The formulas count these as -8, -4, -2, -1, 0, 1, 2, 4 and 8. Default: `medium`.
        enum: {x-include: vocabularies.pf1e_sizes}
      strength:
        x-include: fragments.Pf1eScore
      dexterity:
        x-include: fragments.Pf1eScore
      constitution:
        x-include: fragments.Pf1eScore
      base_attack:
        type: integer
        description: 'Its base attack bonus. Default: 0.'
        minimum: 0
        maximum: 99
      ac:
        x-include: fragments.Pf1eFigure
        description: 'Armor Class. Null is 10 + Dexterity - size. Default: null.'
      flat_footed_ac:
        x-include: fragments.Pf1eFigure
        description: >-
          Someone who cannot dodge loses the gap between `ac` and this, from CMD too. Null is `ac` less any
          Dexterity bonus. Default: null.
      cmb:
        x-include: fragments.Pf1eFigure
        description: >-
          Combat Maneuver Bonus. Null is base attack + Strength + size. It rests on Dexterity
          instead for the tiny or less, and with `agile_maneuvers`. Default: null.
      cmd:
        x-include: fragments.Pf1eFigure
        description: >-
          Combat Maneuver Defense. Null is 10 + base attack + Strength + Dexterity + size. Default:
          null.
      grapple_cmb:
        x-include: fragments.Pf1eFigure
        description: >-
          Null is `cmb`, + 2 for each grapple feat, + 4 if an attack has a `hold`. Default: null.
      grapple_cmd:
        x-include: fragments.Pf1eFigure
        description: 'Null is `cmd`, + 2 for `improved_grapple`. Default: null.'
      escape_artist:
        x-include: fragments.Pf1eFigure
        description: 'Its whole bonus in the skill. Null is the Dexterity modifier. Default: null.'
      speed:
        type: integer
        description: 'The feet that one move takes it. Default: 30.'
        minimum: 0
        maximum: 1000
      hands:
        type: integer
        description: >-
          Its free hands. With fewer than 2, grapple checks are at -4, so leave it out for anything
          but a humanoid. Default: 2.
        minimum: 0
        maximum: 99
      unarmed_damage:
        x-include: fragments.D20Amount
        description: 'The damage of its fists before Strength. Default: `1d3`.'
      features:
        type: array
        description: 'The feats that bear on holds. Default: none.'
        maxItems: 20
        items:
          type: string
          enum:
            [improved_grapple, greater_grapple, improved_unarmed_strike, combat_reflexes,
             agile_maneuvers]
      attacks:
        type: array
        description: 'What it can strike with, besides `fists`. Default: none.'
        maxItems: 20
        items:
          $ref: '#/components/schemas/Pf1eAttack'
      constrict:
        x-include: fragments.Pf1eDamage
        description: 'What it deals with each grapple check that succeeds. Default: none.'
      damage_reduction:
        $ref: '#/components/schemas/Pf1eDamageReduction'
      resistances:
        type: array
        description: 'What comes off damage by energy. Default: none.'
        maxItems: 20
        items:
          $ref: '#/components/schemas/Pf1eResistance'
      immunities:
        type: array
        description: 'What does nothing to it. Default: none.'
        maxItems: 20
        items:
          type: string
          enum: [acid, cold, electricity, fire, sonic, critical_hits, nonlethal, grappled]
      conditions:
        type: array
        description: >-
          Its conditions that no hold, wound or effect causes. `flat_footed` comes off as it acts,
          or its turn ends. Default: none.
        maxItems: 20
        items: {type: string, enum: [flat_footed, paralyzed, prone, staggered, stunned, unconscious]}
      dies_at_zero:
        type: boolean
        description: >-
          Whether 0 hit points destroy it, as they do undead and constructs. Default: false.
      damage_taken:
        type: integer
        description: 'Lethal damage, which may pass `hit_points`. Default: 0.'
        minimum: 0
        maximum: 999999
      nonlethal_taken:
        type: integer
        description: >-
          At most `hit_points`. It is `staggered` while this equals the hit points left, and `down`
          while it is higher. Default: 0.
        minimum: 0
        maximum: 99999
      temporary_hit_points:
        type: integer
        description: 'Lethal damage comes off these first. Default: 0.'
        minimum: 0
        maximum: 99999
      dead:
        type: boolean
        description: 'Only a patch lifts it. Default: false.'
      bonds:
        type: integer
        description: >-
          The DC of the ropes that it is tied with. A secret combatant's ropes are the effect `ropes`
          instead. Default: null.
        nullable: true
        minimum: -999
        maximum: 999
      cut_open:
        type: boolean
        description: 'Whether it must be healed before it can swallow again. Default: false.'

  Pf1eDamageReduction:
    type: object
    nullable: true
    description: >-
      What comes off bludgeoning, piercing and slashing damage together, or null for none.
    required: [amount]
    properties:
      amount:
        type: integer
        description: How much.
        minimum: 0
        maximum: 999
      except:
        type: array
        description: >-
          Damage gets past if one of these is among its types, or what it `counts_as`. Default:
          none.
        maxItems: 10
        items:
          x-include: fragments.Pf1eWord
      needs_all:
        type: boolean
        description: 'Whether damage needs every word of `except`. Default: false.'

  Pf1eResistance:
    type: object
    description: What comes off the damage of one energy.
    required: [type, amount]
    properties:
      type:
        type: string
        description: The energy.
        enum: {x-include: vocabularies.pf1e_energies}
      amount:
        type: integer
        description: How much.
        minimum: 0
        maximum: 999

  Pf1eAttack:
    type: object
    description: One way to strike, with each of its swings.
    required: [id]
    properties:
      id:
        x-include: fragments.D20AttackId
        description: 'What `strike` calls it: unique on the sheet, and not `fists`.'
      name:
        x-include: fragments.Line
        description: 'What the log calls it. Default: the id.'
      to_hit:
        type: integer
        description: 'The bonus of its first swing in a round. Default: 0.'
        minimum: -99
        maximum: 99
      follow_ups:
        type: array
        description: >-
          The bonuses of its other swings: `[6]` for "+11/+6", and `[10]` for "2 claws +10".
          Default: none.
        maxItems: 99
        items: {type: integer, minimum: -99, maximum: 99}
      damage:
        x-include: fragments.Pf1eDamage
        description: 'What a hit deals, with at most 50 dice. A critical hit multiplies the first part. Default: none.'
      threat:
        type: integer
        description: 'The least die with which a hit may be critical. Default: 20.'
        minimum: 2
        maximum: 20
      multiplier:
        type: integer
        description: 'How often a critical hit rolls the first part of the damage. Default: 2.'
        minimum: 1
        maximum: 10
      grip:
        type: string
        description: 'Natural attacks are `light`. Default: `one_handed`.'
        enum: [light, one_handed, two_handed]
      ranged:
        type: boolean
        description: 'Whether it is made at range. Default: false.'
      finesse:
        type: boolean
        description: 'Whether `to_hit` rests on Dexterity. Default: false.'
      nonlethal:
        type: boolean
        description: 'Whether its damage is nonlethal, unless a command says otherwise. Default: false.'
      rake:
        type: boolean
        description: 'Whether it is made only on a captive, and for no action. Default: false.'
      counts_as:
        type: array
        description: >-
          Words that get past damage reduction, such as `magic`, and a bite's other types. Default:
          none.
        maxItems: 20
        items:
          x-include: fragments.Pf1eWord
      hold:
        $ref: '#/components/schemas/Pf1eHold'
      swallow:
        $ref: '#/components/schemas/Pf1eSwallow'

  Pf1eHold:
    type: object
    nullable: true
    description: The attack's grab, or null for none.
    properties:
      max_size:
        x-include: fragments.Pf1eMaxSize
        description: 'The largest creature that it takes. Null is its owner''s size. Default: null.'
      limbs:
        type: integer
        description: 'How many creatures it can hold at once. Default: 1.'
        minimum: 1
        maximum: 100

  Pf1eSwallow:
    type: object
    nullable: true
    description: How an attack with a `hold` swallows its captive, or null if it does not.
    properties:
      max_size:
        x-include: fragments.Pf1eMaxSize
        description: >-
          The largest creature that it takes. Null is one less than its owner's size. Default: null.
      damage:
        x-include: fragments.Pf1eDamage
        description: 'What those inside take as the swallower''s turn starts. Default: none.'
      ac:
        type: integer
        description: 'What a cut from inside must hit. Default: 10.'
        minimum: -99
        maximum: 99
      hit_points:
        type: integer
        description: >-
          The damage that cuts a way out. Null is a tenth of its owner's hit points. Default: null.
        nullable: true
        minimum: 1
        maximum: 99999

  Pf1eDamagePart:
    type: object
    description: Damage of one type.
    required: [dice, type]
    properties:
      dice:
        x-include: fragments.D20Amount
        description: Dice such as `2d6+3`, or a whole number such as `1`.
      type:
        type: string
        description: Its type. Nothing reduces `untyped`.
        enum: [untyped, bludgeoning, piercing, slashing, acid, cold, electricity, fire, sonic]

  Pf1eOptions:
    type: object
    description: Pathfinder has no options.
    properties: {}

commands:
  grapple:
    description: >-
      Pathfinder: it may provoke an attack of opportunity, and is `held`, `resisted` or `countered`.

  maintain:
    description: >-
      Pathfinder only. Keep up a grapple, as its holder must in each later turn. It is a standard
      action, or a move with `greater_grapple`. Its outcome is `kept` or `lost_grip`; with that feat
      perhaps `resisted`; and for a `hazard` perhaps `escaped` or `reversed`.
    required: [actor, target]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Its captive.
      effect:
        type: string
        description: >-
          What a success does. A `hazard` is a move into danger, which gives the captive a free
          escape. Default: `damage`.
        enum: [damage, move, hazard, none]
      attack:
        x-include: fragments.D20AttackId
        description: 'For `damage`: the attack whose damage it deals. Default: the one that took the hold.'
      nonlethal:
        type: boolean
        description: 'For `damage`: whether it is nonlethal. Default: as the attack is.'

  pin:
    description: 'Pathfinder: a form of `maintain`, whose success is `pinned`.'

  tie:
    description: >-
      Pathfinder only. Tie up a captive, at -10 unless it is pinned or helpless. It is a form of
      `maintain`, whose success is `bound`.
    required: [actor, target]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Its captive.

  swallow:
    description: >-
      Pathfinder only. Swallow a captive that has been held since before this turn, by an attack
      with `swallow`. It is a form of `maintain`, whose success is `swallowed`.
    required: [actor, target]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Its captive.

  escape:
    description: >-
      Pathfinder: from a hold, or else from ropes. It is `still_held`, `escaped`, `reversed` or,
      from a stomach, `loosened`.

  aid:
    description: >-
      Pathfinder only. Add 2 to the next check of someone on either side of a grapple. It is a
      standard action. Its outcome is `hit` or `missed`.
    required: [actor, target]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Whom to help. Never the actor.

  strike:
    description: >-
      Pathfinder: it takes the attack's next swing. A round's first costs the standard action, and
      its second the move. It is `missed`, `hit`, `held` or `countered`.
    properties:
      nonlethal:
        type: boolean
        description: >-
          Pathfinder only: whether the damage is nonlethal. Going against the attack's own kind is at -4.
      using:
        description: 'Pathfinder has only `reaction`, which is an attack of opportunity.'

  walk:
    description: 'Pathfinder: it is a move action.'

  stand:
    description: 'Pathfinder: it is a move action.'

  separate:
    description: 'Pathfinder: without `from`, it also unties the target.'

  set_hold:
    properties:
      pinned:
        type: boolean
        description: 'Pathfinder only: whether the captive is pinned.'

events:
  damaged:
    properties:
      nonlethal:
        type: boolean
        description: 'Pathfinder only: true if the damage is nonlethal.'

problems:
  already_held: {status: 409, meaning: 'The target has a holder, and can have no second.'}

fragments:
  HoldState:
    limb_only:
      type: boolean
      description: 'Pathfinder only: whether it is held with one limb, so that the holder is not `grappled`.'
    turns_left:
      type: integer
      description: >-
        Pathfinder only: it lapses once this many of its holder's turns have ended, unless it is
        maintained. Null for a swallow.
      nullable: true
    fresh:
      type: boolean
      description: 'Pathfinder only: whether the holder''s turn in which it was taken has yet to end.'
    cut:
      type: integer
      description: >-
        Pathfinder only: the damage that a swallow has taken from inside. Left out when the holder
        is secret from the caller.

  Pf1eScore:
    type: integer
    description: 'An ability score. Default: 10.'
    minimum: 1
    maximum: 99

  Pf1eFigure:
    type: integer
    nullable: true
    minimum: -99
    maximum: 199

  Pf1eDamage:
    type: array
    maxItems: 10
    items:
      $ref: '#/components/schemas/Pf1eDamagePart'

  Pf1eMaxSize:
    type: string
    nullable: true
    enum: {x-include: vocabularies.pf1e_sizes}

  Pf1eWord:
    x-include: fragments.Line
    minLength: 1

components:
  schemas:
    GrappleInput:
      properties:
        turns_left: {minimum: 0, maximum: 2}
        cut: {minimum: 0, maximum: 1000000}

    Choices:
      description: |
        | pf1e | `opportunity` | `yes`, `no`: whether to take an attack of opportunity |
        | pf1e | `grab` | `yes`, `limb`, `no` |
        | pf1e | `skill` | `maneuver` or `escape_artist`, whichever has the higher bonus |
        | pf1e | `reverse` | `no`, `yes` |

    EnteredDice:
      description: >-
        Pathfinder has `attack`, `confirm`, `check`, `damage`, `constrict` and `ongoing`; the rolls
        of a provoked attack are the target's.

    DiceEntry:
      properties:
        total:
          description: Pathfinder's are the same, and a d20 threatens only by its `natural`.

    Condition:
      description: >-
        Pathfinder adds its sheet's conditions, `grappled`, `pinned`, `bound`, `swallowed`,
        `helpless` and `dead`.

    DamageKind:
      description: >-
        Pathfinder has `untyped`, three physical types and five energies, and for `hurt` and `heal`
        also `nonlethal`.

examples:
  createEncounter:
    pf1e:
      summary: 'Pathfinder: a wrestler, her friend and a giant eel'
      value:
        ruleset: pf1e
        name: The flooded cellar
        combatants:
          - id: runa
            name: Runa
            choices: auto
            sheet:
              {hit_points: 48, ac: 17, strength: 18, dexterity: 14, base_attack: 6,
               features: [improved_unarmed_strike, improved_grapple]}
          - id: wick
            name: Wick
            choices: auto
            sheet: {hit_points: 30, size: small, dexterity: 16, base_attack: 3}
          - id: eel
            name: Eel
            choices: auto
            sheet:
              hit_points: 52
              size: large
              strength: 18
              base_attack: 4
              attacks:
                - id: bite
                  to_hit: 7
                  grip: light
                  damage: [{dice: 1d8+6, type: piercing}]
                  hold: {}
                  swallow: {damage: [{dice: 1d6, type: acid}], ac: 12}
  sendCommand:
    pf1e_strike:
      summary: 'Pathfinder: the eel bites Wick, and grabs him'
      value:
        type: strike
        actor: eel
        target: wick
        attack: bite
        dice: {eel: {attack: {faces: [12]}, damage: {faces: [2]}, check: {faces: [9]}}}
    pf1e_aid:
      summary: Runa prises at its jaws
      value: {type: aid, actor: runa, target: wick, dice: {runa: {attack: {faces: [7]}}}}
    pf1e_escape:
      summary: Even so, he cannot get out
      value: {type: escape, actor: wick, dice: {wick: {check: {faces: [6]}}}}
    pf1e_next_round:
      summary: The round ends
      value: {type: next_round}
    pf1e_swallow:
      summary: It swallows him
      value: {type: swallow, actor: eel, target: wick, dice: {eel: {check: {faces: [8]}, damage: {faces: [1]}}}}
    pf1e_grapple:
      summary: Runa wraps her arms round it
      value: {type: grapple, actor: runa, target: eel, dice: {runa: {check: {faces: [15]}}}}
    pf1e_maintain:
      summary: The game master lets her drag it out of the water at once
      value:
        {type: maintain, actor: runa, target: eel, effect: move, force: true, dice: {runa: {check: {total: 25}}}}
    pf1e_tie:
      summary: And tie it in a knot
      value: {type: tie, actor: runa, target: eel, force: true, dice: {runa: {check: {faces: [20]}}}}
