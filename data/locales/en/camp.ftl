### The camp and its tabs.

camp-title = Title
tab-raid = Raid
tab-gear = Gear
tab-trader = Trader
tab-fort = Fort
tab-lore = Lore
tab-history = History
tab-party = Party

## Choosing a floor

floor-number = Floor { $floor }
floor-locked = Clear the floor before it first.
floor-boss = { $boss } waits before the chamber.
floor-nothing-new = Nothing that you have not met.
floor-newcomers = New here: { $creatures }.
floor-oaths = Oaths: { $count }
floor-wave = Hold-out: wave { $wave }
floor-difficulty = Difficulty: { $difficulty }
floor-raid = Raid { $floor }
ready-yes = You are ready
ready-stretched = A hard fight
ready-no = Not ready yet
ready-hits =
    { $count ->
        [one] About { $count } hit would fell you.
       *[other] About { $count } hits would fell you.
    }
ready-shooting = A creature takes { $seconds } s of shooting.
ready-power = Upgrade or trade up to power { $power }.
suspended-title = Raid under way · { $floor }
suspended-note = The warren waits as you left it. Finish this raid, or give it up, before you start another.
suspended-time = Time inside
suspended-gold = Gold carried
suspended-blueprints = Blueprints carried

## Practice

practice-title = Practice, which banks nothing
seed-title = Enter a seed
seed-advice = A code such as KTM-BQX, a number, or any words.
seed-meaning = This is seed { $seed }. Practice banks nothing.
seed-go = Practise { $floor }
seed-empty = Enter a seed first.
erase = Erase

## Gear and the trader

rarity-common = Common
rarity-rare = Rare
rarity-epic = Epic
rarity-legendary = Legendary
slot-weapon = Weapon
slot-armour = Armour
slot-boots = Boots
slot-charm = Charm
camp-worn = Worn
camp-stash = Stash · { $count }
camp-stash-empty = Gear that you bring out of a raid is kept here.
piece-level = Lv { $level }
piece-kind = { $rarity } { LOWER($slot) }, level { $level }
piece-retired = No longer in the game
piece-choose = Choose a piece to see what it does.
piece-now = Now
piece-upgraded = Upgraded
piece-with-this = With this
piece-change = Change
piece-upgrade = Upgrade
piece-highest = Highest level
piece-buy = Buy
piece-buy-back = Buy back
piece-buy-back-named = Buy back { $piece }
piece-take-off = Take off
piece-equip = Equip
piece-sell = Sell
weapon-arrows =
    { $count ->
        [one] An arrow at ×{ $power } damage every { $seconds } s.
       *[other] { $count } arrows at ×{ $power } damage every { $seconds } s.
    }
weapon-magazine =
    { $count ->
        [one] { $count } shot, then { $seconds } s to reload.
       *[other] { $count } shots, then { $seconds } s to reload.
    }
weapon-reach = Reaches { $distance }.
weapon-pierces = It pierces.
weapon-ability = Ability: { $ability }.
gauge-damage = Damage
gauge-damage-value = { $number }/s
gauge-damage-meaning = Dealt each second, with reloads, if all arrows land.
gauge-health = Health
health-points = { $number } hp
gauge-health-meaning = How much harm you can take.
gauge-crit = Crit
gauge-crit-meaning = Damage of a hit from outside a creature's cone.
gauge-speed = Speed
gauge-speed-meaning = Your walk. Most creatures run at 100%.
gauge-stealth = Stealth
gauge-stealth-meaning = How much shorter every cone is for you.
gauge-power = Power
gauge-power-meaning = All your gear in one figure, to weigh against a floor.
trader-table = On the table
trader-sold = Yours to buy back until the next raid
trader-salve = Buy a salve
trader-salve-detail = Heals { $share }% · you carry { $count } of { $most }
trader-note = New stock comes after each win. Sell from the Gear tab.
refusal-suspended = Finish or abandon your suspended raid first
refusal-not-reached = You have not reached floor { $floor }
refusal-gold = You need { $count } more gold
refusal-blueprints =
    { $count ->
        [one] You need { $count } more blueprint
       *[other] You need { $count } more blueprints
    }
refusal-highest = This piece is at its highest level
refusal-salves = You cannot carry more salves
refusal-weapon = A raider needs a weapon
refusal-no-piece = There is no such piece
refusal-retired = This piece is no longer in the game; it is kept in case it returns

## The fort

building-base = Base
building-tower = Archer Tower
building-gate = Gate
building-barracks = Barracks
fort-title = Your fort
fort-advice = Build with timber in a floor's last room. Every level stands again in each raid. A lock shows the Base level that opens it.
fort-next = Next: wave { $wave }
fort-strength = Strength { $strength }
fort-duration = Hold out for
fort-growth = Leaving by the spikes changes the next wave by { $change }%. Leaving by the portal does not.

## Lore, the grounds and oaths

lore-total = { $count } lore
lore-note = It is kept even when you fall, and never spent.
lore-raid = A raid, won or lost
lore-win = A win
lore-floor = A floor's first win
lore-boss = A boss
lore-backstab = A backstab
lore-grounds = Look round the camp
lore-boons = Boons known: { $count } of { $all }
grounds-title = The camp
grounds-grown = The camp has grown
grounds-complete = The camp wants for nothing.
grounds-next-floor = Next: { $name }, once { $floor } is cleared.
grounds-next-lore = Next: { $name }, at { $lore } lore.
grounds-next-both = Next: { $name }, once { $floor } is cleared and at { $lore } lore.
oaths-title = Oaths
oaths-reward = Gold, blueprints and lore ×{ $times }, from the next raid on.

## The history

history-empty = No raids yet. Each one is listed here, with its seed and a replay.
history-spikes = Extracted by the spikes
history-portal = Extracted by the portal
history-slain-by = Slain by { ARTICLE(LOWER($killer)) }
seed = Seed { $seed }
history-slain = { $count } slain
history-gone = Only the latest raids keep their replays.
history-replay = Replay
history-practise = Practise seed

## Records, the story and the bestiary

tutorial-play = Tutorial
news-tutorial = That was practice. From now on you keep your haul and your fort.
floor-to-earn = To earn on { $floor }: { $things }
floor-all-earned = Nothing is left to earn on { $floor }.
floor-goals-left = { $count ->
    [one] { $count } goal
   *[other] { $count } goals
}
story-title = Story
bestiary-title = Bestiary
bestiary-count = { $count } of { $all } met
bestiary-unmet = You have not met this creature yet.
bestiary-figures = Health { $health }, attack { $attack }, and more on later floors
bestiary-sight = Sees { $distance } far and { $angle }° wide
bestiary-habits = Habits
bestiary-weaknesses = Weaknesses
habit-boss = It guards a lair, and marks the ground before each attack.
habit-nest = Once woken, it breeds while you are near.
habit-melee = It strikes up close.
habit-shoots = It shoots along a line that it shows first.
habit-web = Its shot slows you.
habit-fire = Its shot sets the ground on fire.
habit-fan = It fires several shots at once.
habit-blast = Its shot explodes.
habit-pack = Its call carries far.
habit-runs-for-help = It runs to fetch others.
habit-sweeps = It turns its head as it keeps watch.
habit-sees-in-shadow = It sees in shadow.
habit-sees-into-bushes = It sees into bushes.
habit-light = It lights the ground around it.
habit-hears = It hears steps within { $distance }.
habit-hunts = In a hold-out it hunts you.
habit-batters = In a hold-out it goes for your buildings.
habit-passes-gates = It passes through gates.
habit-armoured = Towers barely hurt it.
habit-bursts = It turns into a bomb when it strikes.
habit-leads = It aims where you are heading, so change course.
habit-follows = It follows { $thing }.
habit-flees = It flees from { $thing }.
habit-reacts = On noticing { $thing }: { $deeds }.
thing-raider = you
thing-friend = a friend
thing-hurt-friend = a hurt friend
thing-body = a body
thing-pickup = loose loot
thing-bush = a bush
thing-open-door = an open door
thing-lamp = a lamp that is out
weak-behind = It cannot see behind it.
weak-shadow = In shadow it sees only { $distance }.
weak-lurk = It cannot hear you lurk.
weak-dozes = It is blind while it dozes.
weak-still = It overlooks you while you stand still.
weak-nest = It sleeps until it is hit or called.
weak-stationary = It never leaves its place.
weak-fitting = Answered by: { $fittings }.
weak-poise = Staggered by: { $weapons }.
