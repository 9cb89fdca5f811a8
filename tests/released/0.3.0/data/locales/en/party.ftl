### Friends at one screen, and the local network.

party-title = The party
party-player = Player { $number }
party-bot = Bot { $number }
party-arrow-keys = Arrow keys
party-bot-role = It revives
party-you = You
party-the-host = The host
party-remote = On the network
party-empty = Empty
party-join-here = To join here, press Start on another pad, or Right Shift.
party-add-bot = Add a bot
party-salve = Salve
party-take-boon = Take a boon
party-full = The party is full.
party-key-taken = A friend needs { $key }, which is one of your own keys.
party-pad-lost = { $name } has lost their pad. A bot stands in until they press Start.
has-joined = { $name } has joined.
has-left = { $name } has left.
has-dropped = { $name } is out of the raid, and a bot plays on.
has-drifted = The raid of { $name } drifted from yours at tick { $tick }.
has-drifted-comfort = A bot plays on, and the recording is kept.
# Stand for a name in the messages above: at the start of a sentence, and within one.
guest-nameless = A guest
guest-nameless-within = a guest

## The network

network-title = Local network
network-note = The ladder and the fort are the host's. Each guest wears their own gear, and banks their own haul.
network-name = Name: { $name }
network-no-name = none
network-find = Find games
network-by-address = Join by address
network-host = Host a game
network-join-named = Join { $name }
network-join-nameless = Join this game
network-looking = Looking for games. Where none shows, join by address.
network-found = Games near you:
network-stop-looking = Stop looking
hosting-title = You are hosting
hosting-announced = Guests can find your game, or join it at
hosting-unannounced = Guests can join your game at
hosting-advice = Once all are here, set out from the Raid tab.
hosting-stop = Stop hosting
hosting-guests-wait = Your guests wait at camp for the next new raid.
guest-joining = Joining
guest-waiting = Waiting for the host to answer.
guest-title = You are a guest
guest-at-camp = The host chooses the raid. Until then, the camp is yours.
guest-late = The host's raid is under way. You go along on the next.
guest-host = Host
guest-round-trip = Round trip
milliseconds = { $number } ms
guest-leave = Leave the party
guest-cannot-choose = The host chooses the raid.
guest-one-raider = A guest brings one raider.
guest-dismiss-first = A guest brings one raider. Dismiss the others first.
address-title = The host's address
address-advice = The host can read it on their Party tab.
address-go = Join
address-empty = Enter an address first.
address-wrong = `{ $text }` is not an address such as 192.168.1.20 or 192.168.1.20:{ $port }
name-title = Your name
name-advice = The others in your party see it.

## Trouble. A cause is the system's own word.

network-no-search = The network cannot be searched: { $cause }
network-unusable = The network cannot be used: { $cause }
network-no-port = Port { $port } cannot be opened: { $cause }
parted-raid-over = The raid is over
parted-by-host = The host has ended your part in it.
parted-comfort = All that you had banked is safe.
parted-cannot-join = You cannot join
parted-title = The party has broken up
parted-no-answer = No host answers at { $address }.
parted-host-gone = The host has gone.
parted-left-behind = This machine cannot keep up with the host.
parted-farewell = The host has played its last raid.
parted-drift = Your raid drifted from the host's at tick { $tick }.
refused-other-game = The host has another release, or other assets.
refused-changed-assets = Your assets or the host's have changed since you joined.
refused-other-raid = The host's raid does not come out the same on this machine.
refused-gear = The host's rules do not allow your gear.
refused-release = The host has release { $hosts }, and you have { $yours }.
refused-assets = The host has other assets than you: { $files }.
refused-many-assets = The host has other assets than you: { $files } and { $more } more.
