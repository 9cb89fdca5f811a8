### The title, the settings, the help, and the cards that end a raid.

back = Back
continue = Continue
done = Done
continue-floor = Continue { $floor }
page = { $page } of { $pages }
prompt-choose = Choose
prompt-tabs = Tabs
camp = Camp
new-campaign = New campaign
how-to-play = How to play
settings = Settings
difficulty = Difficulty
victory = Victory
boons = Boons
paused = Paused
menu = Menu
abandon-raid = Abandon raid
window-raid = Raid
window-result = Result

## The title

title-motto = Slip in unseen. Take what you can. Hold the way out.
title-play = Play
title-quit = Quit

## Campaigns

difficulty-advice = Change it whenever you like. It holds from the next raid on.
# Where the assets have no difficulty.
difficulty-normal = Normal
campaign-advice = The campaign that you are in is kept, and you can go back to it from here.
campaign-begin = Begin on
campaign-go-back = Or go back to
campaign-none-kept = No other campaign is kept yet.
campaign-facts = Raids { $raids } · power { $power }
campaign-unreadable = Cannot be opened

## Controls

keyboard = Keyboard
mouse = Mouse
pad = Pad
action-up = Move up
action-down = Move down
action-left = Move left
action-right = Move right
action-dash = Dash
action-salve = Drink a salve
action-build = Build or shoot
action-spikes = Spikes, fittings
action-map = Map
action-pause = Pause
action-ability = Ability
action-lurk = Lurk
# Keys and buttons that bear no letters of their own. Keep these short.
key-space = Space
key-up = Up
key-down = Down
key-left = Left
key-right = Right
mouse-right = RMB
mouse-middle = MMB
mouse-numbered = Mouse { $number }
pad-up = Pad up
pad-down = Pad down
pad-left = Pad left
pad-right = Pad right

## Settings

tab-general = General
tab-controls = Controls
tab-assists = Assists
tab-language = Language
settings-sound = Sound
settings-master = Master
settings-effects = Effects
settings-music = Music
settings-comfort = Comfort
settings-shake = Screen shake
settings-flashes = Flashes
settings-toggle-lurk = Press once to lurk
settings-hints = Show the hints again
settings-hints-reset = Each hint will be shown once more.
settings-picture = Picture
settings-brightness = Brightness
settings-interface = Interface
settings-render-scale = Render scale
settings-window = Window
settings-full-screen = Full screen
settings-auto-quality = Automatic quality
settings-auto-quality-note = Automatic quality lowers the render scale while frames are slow.
settings-play = Play
settings-game-speed = Game speed
settings-damage-taken = Damage taken
settings-corruption = Corruption
settings-assists-note = Set the game to suit you. Each works at once, on any difficulty. None costs loot or marks a raid.
settings-sight = Sight
settings-patterns = Patterned tells
settings-patterns-note = Calm cones are dotted. Roused cones, fires and blasts have spokes, and a hunter in the dark is a cross.
settings-palette = Colour-blind palette
settings-palette-note = Blue for calm and for health, amber for danger.
settings-on = On
settings-off = Off
settings-keys-note = Keys go by their place, so any layout works. The arrow keys steer too.
settings-reset-controls = Reset controls
settings-system-language = As the system
settings-system-language-note = English, where the game lacks the system's language.
rebind-key = Press the key for it.
rebind-mouse = Press any mouse button but the left.
rebind-pad = Press the pad button for it.
rebind-swap = If it is in use, the two swap.
rebind-cancel = Cancel
rebind-none = No button

## How to play

tab-sneak = Sneak
tab-shadow = Shadow
tab-fight = Fight
tab-loot = Loot
tab-extract = Extract
help-cones = Mind the cones
help-cones-text = A creature sees only what lies inside its cone, and walls cut the cone short. Stay out of it and you are not there.
help-bushes = Hide in bushes
help-bushes-text = In a bush, a calm creature sees you only from very close. A bush slows you a little, and it stops no arrows.
help-chase = Break the chase
help-chase-text = “!” means it sees you. “?” means it searches where you last were. Get out of sight, keep still, and it gives up.
help-nests = Let nests sleep
help-nests-text = Noise draws creatures, and a woken nest breeds until you destroy it. It pays well, if you live.
help-light = Keep to the shadow
help-light-text = A cone’s inner band sees you anywhere, and its outer band only in light. Stand still beside a lamp to snuff it, or shoot it out.
help-lurk = Lurk and look ahead
help-lurk-text = Lurking, you are slow and silent, and never attack. At a doorway you see the next room, with its guards and their rounds.
help-alarm = Leave no trace
help-alarm-text = A guard reports you, a body or a dead lamp. Silence it before its bell fills. Each alarm brings more guards and a larger hold-out.
help-grades = Earn a grade
help-grades-text = Ghost: never seen. Shade: no alarm. Merciful: no kill before the hold-out. Each pays what the spared guards would have dropped.
help-draw = Stand still to draw
help-draw-text = In light, stand still while the ring fills with gold. In shadow or a bush, tap a target first. Once hunted, you shoot back at once.
help-stab = Strike from behind
help-stab-text = Walk up behind a creature that has not seen you, and you stab it quietly. Arrows in the flank hit harder too.
help-dash = Dash through attacks
help-dash-text = Every attack is told before it lands. Nothing hurts you in a dash, and its button pulses when one is due.
help-salve = Drink a salve
help-salve-text = A salve gives back a good share of your health. It takes a moment to drink, and a hit interrupts it.
help-crack = Crack what you find
help-crack-text = Stand by a chest, crate or keg while the halo fills. Looting makes no noise, but it waits while you fight.
help-timber = Gather timber
help-timber-text = Timber lies in piles and crates. It builds your fort at the end of the floor, and it does not leave with you.
help-corruption = Outrun the corruption
help-corruption-text = A purple front climbs the warren behind you. It slows and burns whatever it reaches, so do not linger.
help-haul = Get it out
help-haul-text = Gold, blueprints and gear are yours only if you extract. Death costs the haul, and nothing else.
help-build = Build first
help-build-text = The last room is your fort. Walk to a dashed slot and build. The Base unlocks the rest, and every level stands again next raid.
help-call = Call extraction
help-call-text = Stand on the pad until it fills. The entrance seals, and waves pour through three doors.
help-hold-out = Hold out
help-hold-out-text = Survive until the time is up. Towers shoot, gates stall and barracks send soldiers. What falls can be restored.
help-leave = Leave
help-leave-text = Call the spikes to end it at once, which makes the next wave stronger. Or clear the field yourself and board the portal.
help-touch = Mouse and touch
help-touch-text = Press anywhere and drag to steer. The round buttons dash and drink, and a second finger can press them while the first steers.
help-ability-text = Hold its button to aim, and let go. On a touch screen, drag from the button.
help-taps = Taps
help-taps-text = Tap a chest to crack it, a target to shoot it, and the minimap for the whole map.
help-pad-text = The left stick steers. Plug a pad in at any time.
help-rebind = Change any of them in Settings.

## The pause

pause-seed = seed { $seed }
pause-shared = The raid goes on for the others, and for you.
pause-resume = Resume
pause-leave = Leave
pause-leave-to-bot = Leave it to a bot
pause-save = Save & Exit
pause-show-tools = Show debug tools
pause-hide-tools = Hide debug tools
abandon-question = Abandon this raid?
abandon-warning = This counts as a death. You lose the haul, and keep your gear and your fort.
abandon-no = Keep it
abandon-yes = Abandon

## The result, and the victory

result-extracted = Extracted
result-spikes = The spikes cleared your way.
result-portal = You left by the portal.
result-fell = You fell
# ARTICLE is for English alone: it puts "a" or "an" before a name.
result-slain-by = Slain by { ARTICLE(LOWER($killer)) }.
result-abandoned = Abandoned
result-gave-up = You gave up the raid.
the-corruption = The corruption
haul-carried = Carried
haul-banked = Banked
haul-lost = Lost
haul-practice = Practice banks nothing
haul-gold = { $count } gold
haul-blueprints =
    { $count ->
        [one] { $count } blueprint
       *[other] { $count } blueprints
    }
figure-time = Time
figure-slain = Slain
figure-backstabs = Backstabs
figure-health-lost = Health lost
figure-raids = Raids
figure-wins = Wins
figure-deaths = Deaths
figure-gold = Gold
figure-blueprints = Blueprints
figure-gear = Gear
result-timeline = Timeline
result-raid-again = Raid Again
result-to-camp = To camp
news-floor = { $floor } { $name } is open.
news-wave = Wave { $wave } comes next.
news-worn = Now worn: { $pieces }.
news-safe = Your gear, stash and fort are safe.
news-lore = +{ $count } lore.
news-boons = Now offered: { $boons }.
victory-story = The last floor is yours, and the warrens are quiet. Every floor stays open to raid again.
victory-oaths = Swear oaths at camp to raise the stakes.
victory-onward = Back to camp
