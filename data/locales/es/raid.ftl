### All that lies over a running raid.
### Model-translated.

mode-replay = repetición
mode-autoplay = automático
mode-sandbox = pruebas
mode-practice = práctica
get-ready = Prepárate
phase-everyone = Todos a la plataforma
phase-calling = Pidiendo extracción
phase-hold-out = Resiste · { $seconds } s
phase-wave = Oleada { $wave } · { $count } en pie
phase-finale = ¡Tiempo! ¡Acaba con ellos!
phase-choice =
    { $count ->
        [one] Invoca los pinchos o mata al último
       *[other] Invoca los pinchos o mata a los últimos { $count }
    }
phase-spikes = ¡PINCHOS!
phase-boarding = Embarcando
phase-open = Portal abierto: ¡entra!
spikes-button = PINCHOS
friend-getting-up = Levantándose
friend-down = En el suelo · { $seconds } s
friend-out = Fuera
friend-plea = Acércate para reanimar · { $seconds } s

## Banners, each with a line below it

banner-map = Un mapa hecho a mano
banner-map-detail = Práctica: no se guarda nada
banner-floor-detail = { $biome } · piso { $floor }
banner-corruption = La corrupción se acerca
banner-corruption-detail = Sigue subiendo
banner-down = Estás en el suelo
banner-down-detail = Arrástrate hacia un aliado
banner-friend-down = Un aliado ha caído
banner-friend-down-detail = Acércate para reanimarlo
banner-bled-out = Te has desangrado
banner-bled-out-detail = Pierdes tu botín. Volverás en la cámara.
banner-friend-bled-out = Un aliado se ha desangrado
banner-friend-bled-out-detail = Volverá en la cámara
banner-nest = Un nido despierta
banner-nest-detail = Cría hasta que muere
banner-nest-destroyed = Nido destruido
banner-nest-destroyed-detail = Toma lo que guardaba
banner-bell = Suena la campana
banner-bell-detail = Quédate en la sala. La corrupción espera.
banner-outlasted = Has aguantado
banner-outlasted-detail = Un altar y un cofre son tuyos
banner-forfeited = La campana calla
banner-forfeited-detail = Saliste de su sala
banner-cursed = Maldición: { $curse }
banner-alarm-level = Alarma: { $name }
banner-alarm = Han dado la alarma
banner-alarm-detail = Saben dónde estabas
banner-goal-met = Objetivo cumplido
banner-boss-calm = Sus heridas se cierran
banner-boss-calm-detail = Saliste de su guarida
banner-boss-fell = Ha caído
banner-boss-fell-detail = Toma su tesoro y sigue
banner-base-fell = La Base ha caído
banner-base-fell-detail = Restáurala antes que nada
banner-unlocked =
    { $count ->
        [one] { $count } solar desbloqueado
       *[other] { $count } solares desbloqueados
    }
banner-called = Extracción pedida
banner-called-detail = La entrada está sellada
banner-portal = El portal está abierto
banner-portal-detail = Sube a la plataforma para irte
sign-curse = Abrirlo te maldice

## Words that rise from where something happened

floater-backstab = Puñalada
floater-revived = En pie
floater-webbed = Telaraña
floater-stolen = ¡Robado!
floater-key = Una llave
floater-locked = Necesita una llave
floater-barred = Se abre desde otro sitio
floater-salves-full = Tónicos al máximo
floater-level = Nivel { $level }
floater-paid = Pagado { $paid } de { $cost }
floater-restored = Restaurado
floater-fell = Cae: { $building }
floater-gear = { $piece } ({ LOWER($rarity) })

## Hints

hint-move-keys = Muévete con { $keys }.
hint-move-pad = Muévete con la palanca izquierda.
hint-move-touch = Pulsa donde sea y arrastra para moverte.
hint-north = La salida está al norte.
hint-draw = Detente para tensar el arco. Ve por detrás para apuñalar.
hint-shadow = En la sombra, solo te ve la franja interior de un cono.
hint-lamp = Detente junto a una lámpara para apagarla. Pueden notarlo.
hint-lurk = Acecha con { $key } en un umbral para ver la sala siguiente.
hint-lurk-touch = Toca la capucha para acechar y ver otra sala desde su umbral.
hint-ask = Oculto, tu arco espera. Mira a un blanco y dispara con { $key }.
hint-ask-touch = Oculto, tu arco espera. Toca un blanco para disparar.
hint-crawlway = Los guardias no pueden seguirte por una gatera.
hint-loud = Este suelo hace ruido. Acecha para cruzarlo en silencio.
hint-hide = Escóndete en un arbusto: solo te verán de cerca.
hint-dash = Pulsa { $key } para esquivar un ataque.
hint-dash-touch = Toca las flechas para esquivar un ataque.
hint-ability = { $ability }: mantén { $key } para apuntar y suelta para usar.
hint-ability-touch = { $ability }: arrastra desde su botón para apuntar y suelta para usar.
hint-crack = Quédate junto a una caja o un cofre para abrirlo. No hace ruido.
hint-salve = Pulsa { $key } para beber un tónico.
hint-salve-touch = Toca el frasco para beber un tónico.
hint-build = Ve a un solar marcado para construir. Los edificios duran entre incursiones.
hint-pad = Sube a la plataforma para pedir la extracción, y resiste.

## The map

map-you = Tú
map-pad = Plataforma
map-chest = Cofre
map-crate = Caja o barril
map-nest = Nido
map-hazard = Peligro
map-bushes = Arbustos
map-corruption = Corrupción
map-room = Sala
map-cache = Depósito
map-entrance = Entrada
map-extraction = Extracción
map-waits = La incursión espera mientras miras.
map-goes-on = La incursión sigue mientras miras.

## Building

build-unspent = Te sobra madera: { $count }
build-unspent-detail = No saldrá contigo. Baja para construir.
build-level = nivel { $level } de { $most }
build-next-level = siguiente: nivel { $level } de { $most }
build-restore = Restaurar
build-pay = Aportar para { $cost }
build-upgrade = Mejorar
build-build = Construir
build-health = Salud
build-unlocks = Abre
build-unlocks-value = { $count } × { $building }
build-shot = Tiro
build-shot-value = { $damage } cada { $seconds } s
build-range = Alcance
build-armour = Daño recibido
build-troop = Tropa
build-troop-value = { $count } × { $health } PS, daño { $damage }
build-every = Cada
build-too-late = No se construye tras pedir la extracción
build-locked = Requiere Base de nivel { $level } en pie
build-highest = Ya está al nivel máximo
build-short = Falta madera: { $count }

## Boons

offer-title = Elige un don
offer-title-named = { $name }, elige un don
offer-goes-on = Dura esta incursión, que sigue mientras lees.
offer-waits = Dura esta incursión, que espera mientras lees.
boons-held = Tu habilidad y tus dones
boon-duo = DÚO
boon-rare = RARO
boon-curse = MALDICIÓN

## Replays and the debug tools

replay-play = Seguir
replay-pause = Pausa
replay-speed = Ritmo ×{ $times }
replay-seat = Puesto { $number }
replay-fog = Sin niebla
replay-take-over = Jugar
replay-test = Crear prueba
replay-mark-sighting = Visto
replay-mark-alarm = Alarma
replay-mark-hit = Golpe
replay-mark-death = Muerte
replay-mark-hold-out = Defensa
replay-test-saved = Este momento ya es una prueba
replay-test-not-saved = No se creó la prueba
tools-title = Tic { $tick } · { $frames } fps
tools-hide = Ocultar
tools-run = Seguir
tools-freeze = Congelar
tools-step = Un paso
tools-reveal = Revelar mapa
tools-kill = Vaciar sala
tools-timber = Dar madera
tools-chamber = A la cámara
tools-boon = Dar un don
tools-skip = Ir a una sala
tools-spawn = Invocar
tools-spawn-title = Invocar una criatura
tools-elite = { $creature } de élite

## The alarm and grades

floater-reported = Aviso dado
alarm-unseen = Sin ser visto
alarm-none = Visto, sin alarma
alarm-by-sighting = Te han visto
alarm-by-body = Hallaron un cadáver
alarm-by-wound = Un guardia fue herido
alarm-by-lamp = Una lámpara apagada
grade-ghost = Fantasma
grade-shade = Sombra
grade-merciful = Clemente
grade-none = Sin rango
result-seen =
    { $count ->
        [0] Nunca visto
        [one] Visto una vez
       *[other] Visto { $count } veces
    }
result-alarm = Nivel de alarma { $level }

## The line-up and fittings

line-up-title = Próxima oleada
line-up-strength = Salud ×{ $health }, ataque ×{ $attack }
line-up-hunters = Uno de cada { $count } te caza
fit-open = Ingenios
fit-title = Equipar: { $building }
fit-note = Un ingenio por edificio. Dura esta incursión.
fit-refused = Aquí no cabe nada más
fit-answers = { $count } en la oleada
fit-answers-none = Ninguno en la oleada

## Prompts. A word in square brackets becomes one of the controls below, or its key. Do not translate those words.

prompt-seen = ¡Te han visto! Contraatacas automáticamente. O sal de su vista y escóndete.
prompt-build = Ve a un solar marcado y usa [build] para gastar tu madera. La Base desbloquea las torres.
prompt-hold-out = ¡Resiste! Tu arco dispara solo. Aléjate de los cazadores marcados y usa [dash] para escapar.
control-stick = la palanca izquierda
control-drag = un arrastre por la pantalla
control-lurk = el botón de capucha
control-dash = el botón redondo grande
control-build = el botón Construir
control-salve = el botón del frasco
tutorial-skip = Saltar tutorial
