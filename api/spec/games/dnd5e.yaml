games:
  dnd5e: {title: 'the fifth edition, by its 2014 or 2024 rules'}

vocabularies:
  outcomes: [resisted, shoved, still_held, shed, escaped, swallowed, pinned, passed, failed]
  conditions:
    [blinded, incapacitated, paralyzed, poisoned, prone, restrained, stunned, unconscious, grappled,
     swallowed, dead, charmed, deafened, frightened, invisible, petrified]
  end_reasons: [interference, swallowed, regurgitated, severed, teleported]
  damage_kinds:
    [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant,
     slashing, thunder, untyped]
  dnd5e_damage_types:
    [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant,
     slashing, thunder]
  dnd5e_abilities: [strength, dexterity, constitution, intelligence, wisdom, charisma]
  dnd5e_conditions:
    [blinded, charmed, deafened, frightened, incapacitated, invisible, paralyzed, petrified,
     poisoned, prone, restrained, stunned, unconscious]
  dnd5e_qualities: [magical, silvered, adamantine]
  dnd5e_sizes: [tiny, small, medium, large, huge, gargantuan]

forms:
  Dnd5eSheet:
    type: object
    description: A fifth-edition creature.
    required: [hit_points]
    properties:
      hit_points:
        type: integer
        description: Its hit point maximum.
        minimum: 1
        maximum: 99999
      size:
        type: string
        description: 'How large it is. Default: `medium`.'
        enum: {x-include: vocabularies.dnd5e_sizes}
      strength:
        x-include: fragments.Dnd5eScore
      dexterity:
        x-include: fragments.Dnd5eScore
      constitution:
        x-include: fragments.Dnd5eScore
      intelligence:
        x-include: fragments.Dnd5eScore
      wisdom:
        x-include: fragments.Dnd5eScore
      charisma:
        x-include: fragments.Dnd5eScore
      proficiency:
        type: integer
        description: 'Its proficiency bonus. Default: 2.'
        minimum: 0
        maximum: 99
      athletics:
        type: integer
        description: 'Its whole Athletics bonus. Null is the Strength modifier. Default: null.'
        nullable: true
        minimum: -99
        maximum: 99
      acrobatics:
        type: integer
        description: 'Its whole Acrobatics bonus. Null is the Dexterity modifier. Default: null.'
        nullable: true
        minimum: -99
        maximum: 99
      ac:
        type: integer
        description: 'Armor Class. Null is 10 plus the Dexterity modifier. Default: null.'
        nullable: true
        minimum: 0
        maximum: 99
      saves:
        $ref: '#/components/schemas/Dnd5eSaves'
      speed:
        type: integer
        description: 'The feet that it can move in a round. Default: 30.'
        minimum: 0
        maximum: 1000
      hands:
        type: integer
        description: 'The hands that it has free to grapple with. Default: 2.'
        minimum: 0
        maximum: 99
      attacks_per_action:
        type: integer
        description: 'The attacks that one action gives it. Default: 1.'
        minimum: 1
        maximum: 99
      unarmed_damage:
        x-include: fragments.D20Amount
        description: >-
          The damage of its fists before the ability modifier: dice, or a whole number. Default:
          `1`.
      features:
        type: array
        description: >-
          Feats and traits that bear on holds. The effect `rage` gives `raging`, and its damage too.
          Default: none.
        maxItems: 20
        items: {type: string, enum: [grappler, martial_arts, powerful_build, raging]}
      resistances:
        type: array
        description: 'The types of damage that are halved. Default: none.'
        maxItems: 20
        items: {type: string, enum: {x-include: vocabularies.dnd5e_damage_types}}
      vulnerabilities:
        type: array
        description: 'The types of damage that are doubled. Default: none.'
        maxItems: 20
        items: {type: string, enum: {x-include: vocabularies.dnd5e_damage_types}}
      immunities:
        type: array
        description: 'The types of damage that do nothing. Default: none.'
        maxItems: 20
        items: {type: string, enum: {x-include: vocabularies.dnd5e_damage_types}}
      mundane_resistances:
        $ref: '#/components/schemas/Dnd5eMundane'
      mundane_immunities:
        $ref: '#/components/schemas/Dnd5eMundane'
      condition_immunities:
        type: array
        description: 'What no hold, shove, swallower or effect can give it. Default: none.'
        maxItems: 20
        items:
          type: string
          enum:
            [grappled, blinded, charmed, deafened, frightened, incapacitated, invisible, paralyzed,
             petrified, poisoned, prone, restrained, stunned, unconscious]
      conditions:
        type: array
        description: >-
          Its conditions that no hold or effect causes. `charmed` and `deafened` are only labels.
          Default: none.
        maxItems: 20
        items: {type: string, enum: {x-include: vocabularies.dnd5e_conditions}}
      exhaustion:
        type: integer
        description: 'Its level of exhaustion, by the edition''s rules. At 6 it is dead. Default: 0.'
        minimum: 0
        maximum: 6
      attacks:
        type: array
        description: 'What it can strike with, besides `fists`. Default: none.'
        maxItems: 20
        items:
          $ref: '#/components/schemas/Dnd5eAttack'
      legendary_actions:
        type: integer
        description: 'How many it has. They come back as its turn starts. Default: 0.'
        minimum: 0
        maximum: 99
      legendary_resistances:
        type: integer
        description: 'How many failed saves it may turn into successes. Default: 0.'
        minimum: 0
        maximum: 99
      legendary_resistances_used:
        type: integer
        description: 'A campaign''s character starts each encounter with none used. Default: 0.'
        minimum: 0
        maximum: 99
      notes:
        type: array
        description: 'What the other fields cannot say. No rule reads them. Default: none.'
        maxItems: 50
        items:
          x-include: fragments.Dnd5eNote
      dies_at_zero:
        type: boolean
        description: 'Whether it dies at 0 hit points, as most monsters do. Default: false.'
      damage_taken:
        type: integer
        description: 'At most `hit_points`, where it is `down`. Default: 0.'
        minimum: 0
        maximum: 99999
      temporary_hit_points:
        type: integer
        description: 'Damage comes off these first. Default: 0.'
        minimum: 0
        maximum: 99999
      death_successes:
        type: integer
        description: 'Death saves passed. The third clears both marks. Default: 0.'
        minimum: 0
        maximum: 2
      death_failures:
        type: integer
        description: 'Death saves failed, and wounds taken at 0. The third kills. Default: 0.'
        minimum: 0
        maximum: 3
      dead:
        type: boolean
        description: 'Only a patch lifts it. Default: false.'

  Dnd5eMundane:
    type: object
    nullable: true
    description: A defense "from nonmagical attacks" or the like, or null for none.
    required: [types]
    properties:
      types:
        type: array
        description: The types of damage that it meets.
        maxItems: 20
        items: {type: string, enum: {x-include: vocabularies.dnd5e_damage_types}}
      unless:
        type: array
        description: 'An attack that `counts_as` one of these gets past it. Default: `magical`.'
        maxItems: 3
        items: {type: string, enum: {x-include: vocabularies.dnd5e_qualities}}

  Dnd5eSaves:
    type: object
    description: Whole saving throw bonuses. One that is left out is the ability's modifier.
    x-optional: [strength, dexterity, constitution, intelligence, wisdom, charisma]
    properties:
      strength:
        x-include: fragments.Dnd5eSaveBonus
      dexterity:
        x-include: fragments.Dnd5eSaveBonus
      constitution:
        x-include: fragments.Dnd5eSaveBonus
      intelligence:
        x-include: fragments.Dnd5eSaveBonus
      wisdom:
        x-include: fragments.Dnd5eSaveBonus
      charisma:
        x-include: fragments.Dnd5eSaveBonus

  Dnd5eAttack:
    type: object
    description: One way to strike. It has `to_hit` or `save`; with neither it always lands.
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
        description: 'Its attack bonus. Default: null.'
        nullable: true
        minimum: -99
        maximum: 99
      save:
        $ref: '#/components/schemas/Dnd5eAttackSave'
      cost:
        type: string
        description: >-
          What it uses up. An action gives `attacks_per_action` attacks. Default: `attack`.
        enum: [attack, action, bonus, legendary]
      legendary_cost:
        type: integer
        description: 'How many legendary actions it takes, when it is paid for so. Default: 1.'
        minimum: 1
        maximum: 99
      reach:
        type: integer
        description: >-
          In feet: how far off a melee target may be. A push breaks a grapple of reach 5 or less.
          Default: 5.
        minimum: 0
        maximum: 1000
      ranged:
        type: boolean
        description: 'Whether it is made at range. Default: false.'
      max_size:
        x-include: fragments.Dnd5eMaxSize
        description: 'The largest creature that it may target. Null is any. Default: null.'
      hands:
        type: integer
        description: 'The hands that it needs free of grapples. Default: 0.'
        minimum: 0
        maximum: 99
      damage:
        x-include: fragments.Dnd5eDamage
        description: 'What it deals when it lands, with at most 50 dice. Default: none.'
      counts_as:
        type: array
        description: 'What gets it past mundane resistances and immunities. Default: none.'
        maxItems: 3
        items: {type: string, enum: {x-include: vocabularies.dnd5e_qualities}}
      only_held:
        type: boolean
        description: >-
          Whether the target must be a captive: one that the attacker grapples, or is attached to.
          Default: false.
      all_held:
        type: boolean
        description: >-
          Whether it strikes every captive at once. The target must be one of them, and the outcome
          is that one's. Default: false.
      held_damage:
        x-include: fragments.Dnd5eDamage
        description: 'What it deals to a captive besides `damage`. Default: none.'
      against_held:
        type: string
        description: >-
          What it gains on a captive. With `hit` it lands with no roll or save. Default: null.
        nullable: true
        enum: [advantage, hit]
      hold:
        $ref: '#/components/schemas/Dnd5eHold'
      swallow:
        $ref: '#/components/schemas/Dnd5eSwallow'
      rider:
        $ref: '#/components/schemas/Dnd5eRider'
      note:
        x-include: fragments.Dnd5eNote
        description: >-
          What the other fields cannot say. It is shown whenever the attack is offered or used.
          Default: none.

  Dnd5eAttackSave:
    type: object
    nullable: true
    description: The saving throw that decides the attack, or null for none.
    required: [ability, dc]
    properties:
      ability:
        type: string
        description: What the target saves with.
        enum: {x-include: vocabularies.dnd5e_abilities}
      dc:
        type: integer
        description: What the save must reach.
        minimum: 0
        maximum: 99
      half:
        type: boolean
        description: 'Whether a target that saves takes half the damage. Default: false.'

  Dnd5eHold:
    type: object
    nullable: true
    description: The grapple that the attack takes when it lands, or null for none.
    properties:
      escape_dc:
        type: integer
        description: >-
          Null is 10 plus the holder's Athletics when the hold is taken. Default: null.
        nullable: true
        minimum: 0
        maximum: 99
      max_size:
        x-include: fragments.Dnd5eMaxSize
        description: 'The largest creature that it takes. Null is any. Default: null.'
      limbs:
        type: integer
        description: 'How many creatures it can hold at once. Default: 1.'
        minimum: 1
        maximum: 99
      attaches:
        type: boolean
        description: >-
          Whether the attacker rides on the target, which is not `grappled`. Escaping is then a
          Strength check, or with an `escape_dc` of 0 only an action. Default: false.
      hits:
        type: integer
        description: 'The hits on one target that it takes, in one turn. Default: 1.'
        minimum: 1
        maximum: 99
      save:
        $ref: '#/components/schemas/Dnd5eFurtherSave'
      conditions:
        type: array
        description: 'What the captive has besides `grappled`. Default: none.'
        maxItems: 3
        items: {type: string, enum: [blinded, poisoned, restrained]}
      escape_disadvantage:
        type: boolean
        description: 'Whether checks to escape have Disadvantage. Default: false.'
      strength_disadvantage:
        type: boolean
        description: >-
          Whether the captive has Disadvantage on Strength checks and saves. Default: false.
      instead_of_damage:
        type: boolean
        description: 'Whether the attacker chooses between the hold and the damage. Default: false.'
      ongoing:
        $ref: '#/components/schemas/Dnd5eOngoing'
      limb:
        $ref: '#/components/schemas/Dnd5eLimb'
      rescue:
        $ref: '#/components/schemas/Dnd5eRescue'

  Dnd5eFurtherSave:
    type: object
    nullable: true
    description: A save that avoids this, after the attack has landed, or null for none.
    required: [ability, dc]
    properties:
      ability:
        type: string
        description: What the target saves with.
        enum: {x-include: vocabularies.dnd5e_abilities}
      dc:
        type: integer
        description: What the save must reach.
        minimum: 0
        maximum: 99

  Dnd5eLimb:
    type: object
    nullable: true
    description: >-
      The tentacle or the like that holds, if a `strike` with `limb_holding` can destroy it, or
      null.
    required: [ac, hit_points]
    properties:
      ac:
        type: integer
        description: Its Armor Class.
        minimum: 0
        maximum: 99
      hit_points:
        type: integer
        description: The damage that destroys it.
        minimum: 1
        maximum: 99999
      immunities:
        type: array
        description: 'Types of damage that do nothing to it, besides its owner''s. Default: none.'
        maxItems: 20
        items: {type: string, enum: {x-include: vocabularies.dnd5e_damage_types}}

  Dnd5eRescue:
    type: object
    nullable: true
    description: How another creature can free the captive with `rescue`, or null if none can.
    required: [dc]
    properties:
      dc:
        type: integer
        description: What its Strength check must reach. With 0 it makes none.
        minimum: 0
        maximum: 99
      damage:
        x-include: fragments.Dnd5eDamage
        description: 'What it takes for trying. Default: none.'

  Dnd5eRider:
    type: object
    nullable: true
    description: >-
      The conditions that the attack gives when it lands, or null for none. `prone` lasts until the
      target stands. The others are an effect, which ends in any of the ways given here.
    required: [conditions]
    properties:
      conditions:
        type: array
        description: What the target gets, unless it is immune.
        minItems: 1
        maxItems: 20
        items: {type: string, enum: {x-include: vocabularies.dnd5e_conditions}}
      max_size:
        x-include: fragments.Dnd5eMaxSize
        description: 'The largest creature that it affects. Null is any. Default: null.'
      save:
        $ref: '#/components/schemas/Dnd5eFurtherSave'
      until:
        type: string
        description: >-
          The start or end of someone's next turn. With `hold_ends` it comes only to a target that
          the attacker holds, and lasts as long as that hold. Default: null.
        nullable: true
        enum: [attacker_start, attacker_end, target_start, target_end, hold_ends]
      rounds:
        type: integer
        description: 'It ends at that many `next_round`s. Default: null.'
        nullable: true
        minimum: 1
        maximum: 1000
      repeat_save:
        type: boolean
        description: >-
          Whether the target repeats this `save`, or else the attack's, as each of its turns ends.
          Default: false.
      escape_dc:
        type: integer
        description: 'What a Strength check to `escape` it must reach. Default: null.'
        nullable: true
        minimum: 0
        maximum: 99
      rescuable:
        type: boolean
        description: 'Whether another may make that check, with `rescue`. Default: false.'

  Dnd5eSwallow:
    type: object
    nullable: true
    description: >-
      How the attack swallows a creature, usually one that the attacker was already grappling, or
      null if it does not.
    properties:
      max_size:
        x-include: fragments.Dnd5eMaxSize
        description: 'The largest creature that it takes. Null is any. Default: null.'
      capacity:
        type: integer
        description: 'How many creatures fit inside. Default: 1.'
        minimum: 1
        maximum: 99
      conditions:
        type: array
        description: 'What those inside have. Default: `blinded` and `restrained`.'
        maxItems: 3
        items: {type: string, enum: [blinded, poisoned, restrained]}
      ongoing:
        $ref: '#/components/schemas/Dnd5eOngoing'
      save:
        $ref: '#/components/schemas/Dnd5eSwallowSave'
      regurgitate:
        $ref: '#/components/schemas/Dnd5eRegurgitate'
      engulfs:
        type: boolean
        description: >-
          Whether it takes a target that is not grappled. Escaping is then a Strength check.
          Default: false.
      escape_dc:
        type: integer
        description: >-
          With this it can be escaped, and nobody comes out of it prone. Default: null.
        nullable: true
        minimum: 0
        maximum: 99
      rescue:
        $ref: '#/components/schemas/Dnd5eRescue'

  Dnd5eSwallowSave:
    type: object
    nullable: true
    description: >-
      With this, a hit swallows any target that then fails the save, grappled or not. The attack
      needs `to_hit`. Null for none.
    required: [ability, dc]
    properties:
      ability:
        type: string
        description: What the target saves with.
        enum: {x-include: vocabularies.dnd5e_abilities}
      dc:
        type: integer
        description: What the save must reach.
        minimum: 0
        maximum: 99

  Dnd5eRegurgitate:
    type: object
    nullable: true
    description: How those inside can force their way out, or null if they cannot.
    required: [damage, dc]
    properties:
      damage:
        type: integer
        description: >-
          The damage from one creature inside, by the end of its turn, that calls for a save.
        minimum: 0
        maximum: 99999
      dc:
        type: integer
        description: What the swallower's Constitution save must reach.
        minimum: 0
        maximum: 99

  Dnd5eOngoing:
    type: object
    nullable: true
    description: Damage to the captive in every round, or null for none.
    required: [when, damage]
    properties:
      when:
        type: string
        description: At which end of whose turn.
        enum: [holder_start, holder_end, held_start]
      damage:
        x-include: fragments.Dnd5eDamage
        description: What it deals.

  Dnd5eDamagePart:
    type: object
    description: Damage of one type.
    required: [dice, type]
    properties:
      dice:
        x-include: fragments.D20Amount
        description: Dice such as `2d6+3`, or a whole number such as `1`.
      type:
        type: string
        description: Its type. Nothing resists `untyped`, such as a loss of blood.
        enum:
          [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic,
           radiant, slashing, thunder, untyped]

  Dnd5eOptions:
    type: object
    description: The options of a fifth-edition encounter.
    properties:
      edition:
        type: string
        description: >-
          In `2024` (SRD 5.2) a target saves against a grapple or a shove; in `2014` (SRD 5.1) it is
          a contest. Default: `2024`.
        enum: ['2024', '2014']

commands:
  grapple:
    description: 'Fifth edition: it uses one attack, and is `held` or `resisted`.'
    properties:
      using:
        x-include: fragments.Dnd5eUsing

  strike:
    description: >-
      Fifth edition: it uses the attack's `cost`, and is `missed`, `resisted`, `hit`, `held` or
      `swallowed`.
    properties:
      distance:
        type: integer
        description: >-
          Fifth edition only: how many feet away the target is. Left out, melee is within 5, and a
          ranged attack is from farther unless a hold of reach 5 or less joins the two.
        minimum: 0
        maximum: 10000
      limb_holding:
        $ref: '#/components/schemas/CombatantId'
        description: >-
          Fifth edition only: strike the limb with which the target holds this combatant, who may be
          the actor. Only damage counts, and the target takes none of it.
      using:
        description: >-
          Fifth edition: on your word that a feature allows it. A legendary action comes only out of
          turn.
        enum: [bonus, reaction, legendary]

  shove:
    description: >-
      Fifth edition only. Knock someone prone, or push it 5 feet. Uses one attack. Its outcome is
      `shoved` or `resisted`.
    required: [actor, target]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Whom it is aimed at. Never the actor.
      effect:
        type: string
        description: 'A push ends the target''s grapples of reach 5 or less. Default: `prone`.'
        enum: [prone, push]
      using:
        x-include: fragments.Dnd5eUsing

  pin:
    description: >-
      Fifth edition (2014): a `grappler` restrains the one that it grapples, and itself. It spends
      the action, and is `pinned` or `resisted`.

  escape:
    description: 'Fifth edition: `still_held`, `shed` (other holders remain) or `escaped`.'
    properties:
      effect_id:
        $ref: '#/components/schemas/EffectId'
        description: >-
          Fifth edition only: get out of this effect, which must have an `escape`, and not a hold.

  rescue:
    description: >-
      Fifth edition only. Free another from a hold or an effect that allows it. Spends the action.
      Its outcome is `still_held`, `shed` (other holders remain) or `escaped`.
    required: [actor, target]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Whom to free. Never the actor.
      holder:
        $ref: '#/components/schemas/CombatantId'
        description: 'Whom to free it from. Default: the oldest hold that allows a rescue.'
      effect_id:
        $ref: '#/components/schemas/EffectId'
        description: 'The effect to free it from. Default: with no such hold, the oldest that allows it.'

  teleport:
    description: >-
      Fifth edition only. Leave every hold, on either side, and every effect that could be escaped.
      It costs nothing here, and may come out of turn. Its outcome is `done`.
    required: [actor]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.

  save:
    description: >-
      Fifth edition only. Any saving throw. It costs nothing, and anyone alive may make one at any
      time. Its outcome is `passed` or `failed`.
    required: [actor, ability, dc]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.
      ability:
        type: string
        description: What it saves with.
        enum: {x-include: vocabularies.dnd5e_abilities}
      dc:
        type: integer
        description: What the save must reach.
        minimum: 0
        maximum: 99

  death_save:
    description: >-
      Fifth edition only. A death save, for someone who is `down`. It costs nothing, may come at any
      time, and is never rolled unasked. Its outcome is `passed` or `failed`.
    required: [actor]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.

  walk:
    description: 'Fifth edition: crawling and dragging each cost a foot more for each foot.'

  stand:
    description: 'Fifth edition: it costs half the speed.'

  set_hold:
    properties:
      attack:
        description: In the fifth edition, one with no `hold` gives its `swallow`.
      escape_dc:
        type: integer
        description: Fifth edition only. A new hold otherwise has the DC of its `attack`, or of the holder's `grapple`.
        minimum: 0
        maximum: 99

events:
  shoved:
    description: 'Fifth edition: a shove worked.'
    required: [actor, target, effect]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who did it.
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Who was shoved.
      effect:
        type: string
        description: What it did.
        x-extensible-enum: [prone, push]

problems:
  not_down: {status: 409, meaning: 'The actor has hit points left, and needs no death save.'}

fragments:
  HoldState:
    escape_dc:
      type: integer
      description: >-
        Fifth edition only: what a check to escape must reach. Null for a contest and for a swallow
        with no way out, and left out when the holder is secret from the caller.
      nullable: true
    attached:
      type: boolean
      description: 'Fifth edition only: true if the holder rides on its captive, who is not grappled.'
    engulfed:
      type: boolean
      description: 'Fifth edition only: true if the captive is `swallowed` by an attack that `engulfs`.'
    limb:
      $ref: '#/components/schemas/Dnd5eLimb'
      description: >-
        Fifth edition only: the limb that holds, if it can be struck, with the hit points that it has
        left. Left out when the holder is secret from the caller.

  Dnd5eScore:
    type: integer
    description: 'An ability score. Default: 10.'
    minimum: 1
    maximum: 30

  Dnd5eSaveBonus:
    type: integer
    description: The whole bonus.
    minimum: -99
    maximum: 99

  Dnd5eDamage:
    type: array
    maxItems: 10
    items:
      $ref: '#/components/schemas/Dnd5eDamagePart'

  Dnd5eMaxSize:
    type: string
    nullable: true
    enum: {x-include: vocabularies.dnd5e_sizes}

  Dnd5eNote:
    x-include: fragments.Line
    maxLength: 2000

  Dnd5eUsing:
    type: string
    description: >-
      Fifth edition only: what to spend in place of the usual cost, on your word that a feature
      allows it. A reaction may come out of turn, and a legendary action only then.
    enum: [bonus, reaction, legendary]

components:
  schemas:
    GrappleInput:
      properties:
        limb:
          $ref: '#/components/schemas/Dnd5eLimbInput'

    Choices:
      description: |
        | dnd5e | `ability` | `strength` or `dexterity`, whichever rolls higher on average; `none` gives in |
        | dnd5e | `grab` | `yes`, `no` |
        | dnd5e | `resist` | `yes`, `no`: whether to use a legendary resistance |
        | dnd5e | `edge` | `none`, `advantage`, `disadvantage`; never asked, and `settings.modifiers` says who may send it |

    EnteredDice:
      description: >-
        The fifth edition has `attack`, `check`, `save`, `damage`, `ongoing` and `regurgitate`.
        Where a command reaches one of a combatant's names again, the entry serves only the first.

    DiceEntry:
      properties:
        total:
          description: >-
            A fifth-edition d20 entered so is a natural 20 or 1 only if `natural` says so; damage
            must be of one type, and is before resistances.

    Condition:
      description: >-
        The fifth edition adds its own conditions, `swallowed` and `dead`, and lists those that one
        includes as well.

    DamageKind:
      description: The fifth edition has its 13 types of damage, and `untyped`.

examples:
  createEncounter:
    dnd5e:
      summary: 'Fifth edition: a fighter, a giant crab and a leech'
      value:
        ruleset: dnd5e
        name: The tide pool
        combatants:
          - id: oda
            name: Oda
            choices: auto
            sheet:
              {hit_points: 44, ac: 16, strength: 18, athletics: 7, attacks_per_action: 2,
               features: [grappler]}
          - id: crab
            name: Crab
            choices: auto
            sheet:
              hit_points: 20
              ac: 14
              dies_at_zero: true
              attacks:
                - id: claw
                  to_hit: 4
                  damage: [{dice: 1d6+2, type: bludgeoning}]
                  hold: {escape_dc: 12, limbs: 2}
          - id: leech
            name: Leech
            choices: auto
            sheet:
              hit_points: 4
              size: tiny
              attacks:
                - id: bite
                  hold: {attaches: true, escape_dc: 0, rescue: {dc: 0}}
  sendCommand:
    dnd5e_grapple:
      summary: 'Fifth edition: Oda grapples the crab, which fails its save'
      value: {type: grapple, actor: oda, target: crab, dice: {crab: {save: {faces: [4]}}}}
    dnd5e_shove:
      summary: With her second attack she turns it on its back
      value: {type: shove, actor: oda, target: crab, dice: {crab: {save: {total: 9}}}}
    dnd5e_walk:
      summary: She drags it 10 feet
      value: {type: walk, actor: oda, feet: 10}
    dnd5e_start_turn:
      summary: The tabletop's tracker moves on to the crab
      value: {type: start_turn, target: crab}
    dnd5e_escape:
      summary: It wriggles free
      value: {type: escape, actor: crab, dice: {crab: {check: {faces: [18]}}}}
    dnd5e_stand:
      summary: It rights itself
      value: {type: stand, actor: crab}
    dnd5e_end_turn:
      summary: Its turn is over
      value: {type: end_turn, actor: crab}
    dnd5e_strike:
      summary: As she steps back, it catches her in a claw
      value:
        type: strike
        actor: crab
        target: oda
        attack: claw
        using: reaction
        dice: {crab: {attack: {faces: [16]}, damage: {faces: [3]}}}
    dnd5e_edition:
      summary: The table goes back to the 2014 rules
      value: {type: update_encounter, patch: {options: {edition: '2014'}}}
    dnd5e_set_hold:
      summary: She has hold of it too
      value: {type: set_hold, holder: oda, held: crab}
    dnd5e_pin:
      summary: The game master lets her pin it at once
      value:
        type: pin
        actor: oda
        target: crab
        force: true
        dice: {oda: {check: {total: 19}}, crab: {check: {total: 8}}}
    dnd5e_teleport:
      summary: Her ring takes her out of its claw
      value: {type: teleport, actor: oda}
    dnd5e_attach:
      summary: The leech has fastened on to the crab
      value: {type: set_hold, holder: leech, held: crab, attack: bite}
    dnd5e_rescue:
      summary: She takes pity, and picks it off
      value: {type: rescue, actor: oda, target: crab, force: true}
    dnd5e_save:
      summary: A wave breaks over her
      value: {type: save, actor: oda, ability: strength, dc: 15, dice: {oda: {save: {total: 9}}}}
    dnd5e_hurt:
      summary: It throws her on the rocks
      value: {type: hurt, target: oda, amount: 44, kind: bludgeoning}
    dnd5e_death_save:
      summary: She rolls a 20 on her death save, and comes round
      value: {type: death_save, actor: oda, dice: {oda: {save: {total: 20, natural: 20}}}}
