### The figures on a card, which are put together from its asset's rules.

# Such as "On a backstab, 25% of the time: blinded for 2 s within 3 tiles."
rule = { $when }: { $deeds }.
ability-pace = Every { $seconds } s, up to { $distance } away.

## Changes

change-stat = { $stat } ×{ $times }.
change-pierce = Arrows pass through { $count } more.
change-fork = A hit splits off { $count } at ×{ $power } damage.
change-chain = A hit jumps { $count }× within { $distance }, at ×{ $power } damage.
change-pull = Hits draw in.
stat-speed = Speed
stat-damage = Damage
stat-damage-taken = Damage taken
stat-impact = Impact
stat-draw-time = Draw time
stat-fire-interval = Fire interval
stat-dash-cooldown = Dash cooldown
stat-ability-cooldown = Ability cooldown
stat-visibility = Visibility
stat-shot-noise = Shot noise
stat-corruption-harm = Corruption harm

## Triggers

when-dash = On a dash
when-dash-step = Along a dash
when-shot = On a shot
when-arrow-landed = Where an arrow lands
when-last-arrow = Where the last arrow lands
when-hit-dealt = On a hit
when-hit-taken = When hit
when-kill = On a kill
when-backstab = On a backstab
when-spotted = When spotted
when-lost = When they lose you
when-bush-entered = Entering a bush
when-container-opened = On looting
when-timer = Each { $seconds } s
when-use = On use
when-landed = Where it lands
when-inside = To a foe in it
when-death = On death
when-entered = When a raider enters
when-left = When the last raider leaves
when-cleared = When its creatures are dead
when-raised = When the level is reached
when-reported = On each further report

## Conditions

if-unseen = unseen
if-seen = while seen
if-still = standing still
if-in-bush = in the bush
if-in-corruption = in the corruption
if-crit = if a crit
if-staggered = if it staggers
if-by-blow = by a blow
if-by-shot = by a shot
if-by-blast = by a blast
if-by-fire = by fire
if-status = if it is { LOWER($status) }
if-tag = if it is { LOWER($tag) }
if-kills = if it kills
if-its-health = at { $least } to { $most } of its health
if-your-health = at { $least } to { $most } of your health
if-chance = { $chance } of the time
if-cooldown = once in { $seconds } s

## Deeds

deed-within = { $deed } within { $distance }
deed-in-cone = { $deed } in a cone of { $distance }
deed-damage = ×{ $power } damage
deed-explode = a loud blast, ×{ $power } damage
deed-status = { LOWER($status) } for { $seconds } s
deed-own-status = you are { LOWER($status) } for { $seconds } s
deed-web = webbed for { $seconds } s
deed-push = pushes { $distance }
deed-pull = pulls { $distance }
deed-patch = a patch for { $seconds } s
deed-fire = fire for { $seconds } s
deed-trap = a trap for { $seconds } s
deed-bush = a bush for { $seconds } s
deed-smoke = smoke for { $seconds } s
deed-decoy = a decoy for { $seconds } s
deed-launch =
    { $count ->
        [one] a shot at ×{ $power } damage
       *[other] { $count } shots at ×{ $power } damage
    }
deed-lob =
    { $count ->
        [one] a throw
       *[other] { $count } throws
    }
deed-barrage = a barrage of { $count }
deed-noise = a noise that carries { $distance }
deed-muffle = silence for { $seconds } s
deed-heal = heal { $share }
deed-summon = a familiar for { $seconds } s, ×{ $power } damage every { $every } s
deed-refund-dash = dash ready at once
deed-refund-ability = ability ready at once
deed-refund-arrows = arrows ready at once
deed-on-friends = { $deed }, to friends
deed-on-target = { $deed }, to the target
deed-on-self = { $deed }, to oneself
deed-on-tag = { $deed }, if { LOWER($tag) }
deed-steal = steals pickups
deed-drop = drops what it stole
deed-relight = lights the lamps within { $distance }
deed-warn = makes the creatures within { $distance } wary
deed-reinforce = { $count ->
    [one] a guard joins the patrols
   *[other] { $count } guards join the patrols
}
deed-hunters = { $count ->
    [one] a hunter sets out
   *[other] { $count } hunters set out
}
deed-alarm = an alarm that carries { $distance }
deed-open = opens doors
deed-shut = shuts doors
deed-toggle = opens or shuts doors
deed-say = says “{ $words }”
deed-corrupt = brings the corruption to within { $distance }
