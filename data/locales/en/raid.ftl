### All that lies over a running raid.

mode-replay = replay
mode-autoplay = autoplay
mode-sandbox = sandbox
mode-practice = practice
get-ready = Get ready
phase-everyone = The pad needs everyone
phase-calling = Calling extraction
phase-hold-out = Hold out · { $seconds }s
phase-wave = Wave { $wave } · { $count } standing
phase-finale = Time's up: finish them!
phase-choice = Call the spikes, or slay the last { $count }
phase-spikes = SPIKES!
phase-boarding = Boarding
phase-open = Portal open: board!
spikes-button = SPIKES
friend-getting-up = Getting up
friend-down = Down · { $seconds }s
friend-out = Out
friend-plea = Stand by to revive · { $seconds }s

## Banners, each with a line below it

banner-map = A hand-made map
banner-map-detail = Practice: nothing is banked
banner-floor-detail = { $biome } · floor { $floor }
banner-corruption = The corruption is near
banner-corruption-detail = Keep climbing
banner-down = You are down
banner-down-detail = Crawl toward a friend
banner-friend-down = A friend is down
banner-friend-down-detail = Stand by to revive them
banner-bled-out = You have bled out
banner-bled-out-detail = Your haul is lost. You return in the chamber.
banner-friend-bled-out = A friend has bled out
banner-friend-bled-out-detail = They return in the chamber
banner-nest = A nest wakes
banner-nest-detail = It breeds until it dies
banner-nest-destroyed = Nest destroyed
banner-nest-destroyed-detail = Take what it hoarded
banner-bell = The bell tolls
banner-bell-detail = Stay in the room. The corruption waits.
banner-outlasted = You have lasted
banner-outlasted-detail = A shrine and a chest are yours
banner-forfeited = The bell falls silent
banner-forfeited-detail = You left its room
banner-cursed = Cursed: { $curse }
banner-alarm-level = Alarm: { $name }
banner-alarm = The alarm is raised
banner-alarm-detail = They know where you were
banner-goal-met = Goal met
banner-boss-calm = Its wounds close
banner-boss-calm-detail = You left its lair
banner-boss-fell = It falls
banner-boss-fell-detail = Take its hoard, and go on
banner-base-fell = The Base has fallen
banner-base-fell-detail = Restore it before anything else
banner-unlocked =
    { $count ->
        [one] { $count } slot unlocked
       *[other] { $count } slots unlocked
    }
banner-called = Extraction called
banner-called-detail = The entrance is sealed
banner-portal = The portal is open
banner-portal-detail = Stand on the pad to leave
sign-curse = Opening it curses you

## Words that rise from where something happened

floater-backstab = Backstab
floater-revived = Revived
floater-webbed = Webbed
floater-stolen = Stolen!
floater-key = A key
floater-locked = Needs a key
floater-barred = Opens from elsewhere
floater-salves-full = Salves full
floater-level = Level { $level }
floater-paid = { $paid } of { $cost } paid
floater-restored = Restored
floater-fell = { $building } fell
floater-gear = { $rarity } { $piece }

## Hints

hint-move-keys = Move with { $keys }.
hint-move-pad = Move with the left stick.
hint-move-touch = Press anywhere and drag to move.
hint-north = The way out lies north.
hint-draw = Stand still to draw your bow. Come from behind to stab.
hint-shadow = In shadow, only the inner band of a cone sees you.
hint-lamp = Stand still beside a lamp to snuff it. Guards may notice.
hint-lurk = Lurk with { $key } at a doorway to see the next room.
hint-lurk-touch = Tap the hood to lurk. At a doorway you then see the next room.
hint-ask = Hidden, your bow waits. Face a target and press { $key } to shoot.
hint-ask-touch = Hidden, your bow waits. Tap a target to shoot.
hint-crawlway = Guards cannot follow you into a crawlway.
hint-loud = This ground is loud. Lurk to cross it in silence.
hint-hide = Hide in a bush, where they see you only from close by.
hint-dash = Press { $key } to dash through an attack.
hint-dash-touch = Tap the arrows to dash through an attack.
hint-ability = { $ability }: Hold { $key } to aim, and let go to use it.
hint-ability-touch = { $ability }: Drag from its button to aim, and let go to use it.
hint-crack = Stand by a crate or chest to crack it. That is silent.
hint-salve = Press { $key } to drink a salve.
hint-salve-touch = Tap the flask to drink a salve.
hint-build = Walk to a dashed slot to build. Buildings last from raid to raid.
hint-pad = Stand on the pad to call extraction, then hold out.

## The map

map-you = You
map-pad = Extraction pad
map-chest = Chest
map-crate = Crate or keg
map-nest = Nest
map-hazard = Hazard
map-bushes = Bushes
map-corruption = Corruption
map-room = Room
map-cache = Cache
map-entrance = Entrance
map-extraction = Extraction
map-waits = The raid waits while you look.
map-goes-on = The raid goes on while you look.

## Building

build-unspent = { $count } timber is unspent
build-unspent-detail = It will not leave with you. Step off to build.
build-level = level { $level } of { $most }
build-next-level = next: level { $level } of { $most }
build-restore = Restore
build-pay = Pay toward { $cost }
build-upgrade = Upgrade
build-build = Build
build-health = Health
build-unlocks = Unlocks
build-unlocks-value = { $count } × { $building }
build-shot = Shot
build-shot-value = { $damage } every { $seconds } s
build-range = Range
build-armour = Damage taken
build-troop = Troop
build-troop-value = { $count } × { $health } hp, { $damage } dmg
build-every = Every
build-too-late = No building once extraction is called
build-locked = Needs a standing level { $level } Base
build-highest = Already at its highest level
build-short = Needs { $count } more timber

## Boons

offer-title = Choose a boon
offer-title-named = { $name }, choose a boon
offer-goes-on = It lasts for this raid, which goes on while you read.
offer-waits = It lasts for this raid. The raid waits while you read.
boons-held = Your ability and boons
boon-duo = DUO
boon-rare = RARE
boon-curse = CURSE

## Replays and the debug tools

replay-play = Play
replay-pause = Pause
replay-speed = Speed ×{ $times }
replay-seat = Seat { $number }
replay-fog = No fog
replay-take-over = Take over
replay-test = Make a test
replay-mark-sighting = Seen
replay-mark-alarm = Alarm
replay-mark-hit = Hit
replay-mark-death = Death
replay-mark-hold-out = Hold-out
replay-test-saved = This moment is now a test
replay-test-not-saved = No test was written
tools-title = Tick { $tick } · { $frames } fps
tools-hide = Hide
tools-run = Run
tools-freeze = Freeze
tools-step = Step
tools-reveal = Reveal map
tools-kill = Kill room
tools-timber = Grant timber
tools-chamber = To chamber
tools-boon = Grant a boon
tools-skip = Skip to a room
tools-spawn = Spawn
tools-spawn-title = Spawn a creature
tools-elite = Elite { $creature }

## The alarm and grades

floater-reported = Reported
alarm-unseen = Unseen
alarm-none = Seen, no alarm
alarm-by-sighting = You were seen
alarm-by-body = A body was found
alarm-by-wound = A guard was hurt
alarm-by-lamp = A lamp was out
grade-ghost = Ghost
grade-shade = Shade
grade-merciful = Merciful
grade-none = No grade
result-seen = { $count ->
    [0] Never seen
    [one] Seen once
   *[other] Seen { $count } times
}
result-alarm = Alarm level { $level }

## The line-up and fittings

line-up-title = The coming wave
line-up-strength = Health ×{ $health }, attack ×{ $attack }
line-up-hunters = One in { $count } hunts you
fit-open = Fittings
fit-title = Fit the { $building }
fit-note = One fitting for each building. It lasts for this raid.
fit-refused = Nothing more fits here
fit-answers = { $count } in this wave
fit-answers-none = None in this wave

## Prompts. A word in square brackets becomes one of the controls below, or its key. Do not translate those words.

prompt-seen = You were seen! You fight back by yourself. Or break its line of sight, and hide.
prompt-build = Walk to a dashed slot, and use [build] to spend your timber. The Base unlocks the towers.
prompt-hold-out = Hold out! Your bow fires by itself. Keep away from the marked hunters, and use [dash] to get clear.
control-stick = the left stick
control-drag = a drag anywhere on the screen
control-lurk = the hood button
control-dash = the large round button
control-build = the Build button
control-salve = the flask button
tutorial-skip = Skip the tutorial
