### Friends at one screen, and the local network.
### Model-translated.

party-title = El grupo
party-player = Jugador { $number }
party-bot = Bot { $number }
party-arrow-keys = Flechas
party-bot-role = Te reanima
party-you = Tú
party-the-host = Anfitrión
party-remote = En la red
party-empty = Libre
party-join-here = Para unirte, pulsa Start en otro mando o Mayús derecha.
party-add-bot = Añadir bot
party-salve = Tónico
party-take-boon = Tomar don
party-full = El grupo está completo.
party-key-taken = Tu acompañante necesita { $key }, que es una de tus teclas.
party-pad-lost = { $name } se ha quedado sin mando. Un bot ocupa su lugar hasta que pulse Start.
has-joined = { $name } se ha unido.
has-left = { $name } se ha ido.
has-dropped = { $name } ha dejado la incursión y sigue un bot.
has-drifted = La incursión de { $name } se desvió de la tuya en el tic { $tick }.
has-drifted-comfort = Sigue un bot, y se guarda la grabación.
guest-nameless = Un invitado
guest-nameless-within = un invitado

## The network

network-title = Red local
network-note = Los pisos y el fuerte son los del anfitrión. Cada invitado lleva su equipo y guarda su botín.
network-name = Nombre: { $name }
network-no-name = ninguno
network-find = Buscar partidas
network-by-address = Unirse por dirección
network-host = Crear partida
network-join-named = Unirse a { $name }
network-join-nameless = Unirse a esta partida
network-looking = Buscando partidas. Si no aparece ninguna, únete por dirección.
network-found = Partidas cercanas:
network-stop-looking = Dejar de buscar
hosting-title = Tú alojas la partida
hosting-announced = Los invitados pueden buscar tu partida o unirse en
hosting-unannounced = Los invitados pueden unirse en
hosting-advice = Cuando estén todos, parte desde la pestaña Incursión.
hosting-stop = Cerrar partida
hosting-guests-wait = Tus invitados esperan en el campamento a la próxima incursión.
guest-joining = Conectando
guest-waiting = Esperando la respuesta del anfitrión.
guest-title = Estás de visita
guest-at-camp = El anfitrión elige la incursión. Hasta entonces, el campamento es tuyo.
guest-late = La incursión del anfitrión ya ha empezado. Irás en la siguiente.
guest-host = Anfitrión
guest-round-trip = Latencia
milliseconds = { $number } ms
guest-leave = Dejar el grupo
guest-cannot-choose = El anfitrión elige la incursión.
guest-one-raider = Un invitado viene sin compañía.
guest-dismiss-first = Un invitado viene sin compañía. Despide antes a los demás.
address-title = Dirección del anfitrión
address-advice = El anfitrión la ve en su pestaña Grupo.
address-go = Unirse
address-empty = Escribe antes una dirección.
address-wrong = «{ $text }» no es una dirección como 192.168.1.20 o 192.168.1.20:{ $port }
name-title = Tu nombre
name-advice = Lo ven los demás de tu grupo.

## Trouble. A cause is the system's own word.

network-no-search = No se puede buscar en la red: { $cause }
network-unusable = No se puede usar la red: { $cause }
network-no-port = No se puede abrir el puerto { $port }: { $cause }
parted-raid-over = La incursión ha terminado
parted-by-host = El anfitrión ha puesto fin a tu parte.
parted-comfort = Todo lo que habías guardado está a salvo.
parted-cannot-join = No puedes unirte
parted-title = El grupo se ha disuelto
parted-no-answer = Nadie responde en { $address }.
parted-host-gone = El anfitrión se ha ido.
parted-left-behind = Este equipo no puede seguir el ritmo del anfitrión.
parted-farewell = El anfitrión ha jugado su última incursión.
parted-drift = Tu incursión se desvió de la del anfitrión en el tic { $tick }.
refused-other-game = El anfitrión tiene otra versión u otros recursos.
refused-changed-assets = Tus recursos o los del anfitrión han cambiado desde que te uniste.
refused-other-raid = La incursión del anfitrión no sale igual en este equipo.
refused-gear = Las reglas del anfitrión no permiten tu equipo.
refused-release = El anfitrión tiene la versión { $hosts }, y tú la { $yours }.
refused-assets = El anfitrión tiene otros recursos: { $files }.
refused-many-assets = El anfitrión tiene otros recursos: { $files } y { $more } más.
