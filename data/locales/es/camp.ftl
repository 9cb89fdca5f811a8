### The camp and its tabs.
### Model-translated.

camp-title = Inicio
tab-raid = Incursión
tab-gear = Equipo
tab-trader = Mercader
tab-fort = Fuerte
tab-lore = Saber
tab-history = Historial
tab-party = Grupo

## Choosing a floor

floor-number = Piso { $floor }
floor-locked = Supera antes el piso anterior.
floor-boss = { $boss } espera ante la cámara.
floor-nothing-new = Nada que no conozcas ya.
floor-newcomers = Novedad: { $creatures }.
floor-oaths = Juramentos: { $count }
floor-wave = Asedio: oleada { $wave }
floor-difficulty = Dificultad: { $difficulty }
floor-raid = Asaltar { $floor }
ready-yes = Estás a punto
ready-stretched = Será duro
ready-no = Aún es pronto
ready-hits =
    { $count ->
        [one] Te tumbaría { $count } golpe.
       *[other] Te tumbarían unos { $count } golpes.
    }
ready-shooting = Una criatura cae tras { $seconds } s de disparos.
ready-power = Mejora o comercia hasta poder { $power }.
suspended-title = Incursión en curso · { $floor }
suspended-note = La madriguera sigue como la dejaste. Termina o abandona esta incursión antes de empezar otra.
suspended-time = Tiempo dentro
suspended-gold = Oro encima
suspended-blueprints = Planos encima

## Practice

practice-title = Práctica, sin recompensas
seed-title = Escribir semilla
seed-advice = Un código como KTM-BQX, un número o cualquier texto.
seed-meaning = Es la semilla { $seed }. En práctica no se guarda nada.
seed-go = Practicar { $floor }
seed-empty = Escribe antes una semilla.
erase = Borrar

## Gear and the trader

rarity-common = Común
rarity-rare = Raro
rarity-epic = Épico
rarity-legendary = Legendario
slot-weapon = Arma
slot-armour = Armadura
slot-boots = Botas
slot-charm = Amuleto
camp-worn = Equipado
camp-stash = Alijo · { $count }
camp-stash-empty = Aquí se guarda el equipo que sacas de una incursión.
piece-level = Nv { $level }
piece-kind = { $slot } · { LOWER($rarity) } · nivel { $level }
piece-retired = Ya no está en el juego
piece-choose = Elige una pieza para ver qué hace.
piece-now = Ahora
piece-upgraded = Mejorado
piece-with-this = Con esto
piece-change = Cambio
piece-upgrade = Mejorar
piece-highest = Nivel máximo
piece-buy = Comprar
piece-buy-back = Recomprar
piece-buy-back-named = Recomprar { $piece }
piece-take-off = Quitar
piece-equip = Equipar
piece-sell = Vender
weapon-arrows =
    { $count ->
        [one] Una flecha con daño ×{ $power } cada { $seconds } s.
       *[other] { $count } flechas con daño ×{ $power } cada { $seconds } s.
    }
weapon-magazine =
    { $count ->
        [one] { $count } disparo y { $seconds } s de recarga.
       *[other] { $count } disparos y { $seconds } s de recarga.
    }
weapon-reach = Alcance: { $distance }.
weapon-pierces = Atraviesa.
weapon-ability = Habilidad: { $ability }.
gauge-damage = Daño
gauge-damage-value = { $number }/s
gauge-damage-meaning = Por segundo, con recargas, si aciertan todas las flechas.
gauge-health = Salud
health-points = { $number } PS
gauge-health-meaning = Cuánto daño puedes aguantar.
gauge-crit = Crítico
gauge-crit-meaning = Daño de un golpe desde fuera del cono.
gauge-speed = Velocidad
gauge-speed-meaning = Tu paso. Casi todas las criaturas corren al 100 %.
gauge-stealth = Sigilo
gauge-stealth-meaning = Cuánto se acorta cada cono para ti.
gauge-power = Poder
gauge-power-meaning = Todo tu equipo en una cifra, para medirte con un piso.
trader-table = Sobre la mesa
trader-sold = Recomprable hasta la próxima incursión
trader-salve = Comprar un tónico
trader-salve-detail = Cura un { $share } % · llevas { $count } de { $most }
trader-note = Hay género nuevo tras cada victoria. Vende en la pestaña Equipo.
refusal-suspended = Termina o abandona antes tu incursión en curso
refusal-not-reached = No has llegado al piso { $floor }
refusal-gold = Necesitas { $count } más de oro
refusal-blueprints =
    { $count ->
        [one] Necesitas { $count } plano más
       *[other] Necesitas { $count } planos más
    }
refusal-highest = Esta pieza está al nivel máximo
refusal-salves = No puedes llevar más tónicos
refusal-weapon = No puedes ir sin arma
refusal-no-piece = Esa pieza no existe
refusal-retired = Esta pieza ya no está en el juego; se guarda por si vuelve

## The fort

building-base = Base
building-tower = Torre de arqueros
building-gate = Portón
building-barracks = Cuartel
fort-title = Tu fuerte
fort-advice = Construye con madera en la última sala de cada piso. Cada nivel sigue en pie en todas las incursiones. Un candado indica el nivel de Base que lo abre.
fort-next = Siguiente: oleada { $wave }
fort-strength = Fuerza { $strength }
fort-duration = Hay que resistir
fort-growth = Salir con los pinchos cambia la próxima oleada un { $change } %. Salir por el portal, no.

## Lore, the grounds and oaths

lore-total = { $count } de saber
lore-note = Se conserva aunque caigas, y nunca se gasta.
lore-raid = Una incursión cualquiera
lore-win = Una victoria
lore-floor = Primera victoria en un piso
lore-boss = Un jefe
lore-backstab = Una puñalada
lore-grounds = Recorrer el campamento
lore-boons = Dones conocidos: { $count } de { $all }
grounds-title = El campamento
grounds-grown = El campamento ha crecido
grounds-complete = Al campamento no le falta nada.
grounds-next-floor = Siguiente: { $name }, al superar { $floor }.
grounds-next-lore = Siguiente: { $name }, con { $lore } de saber.
grounds-next-both = Siguiente: { $name }, al superar { $floor } y con { $lore } de saber.
oaths-title = Juramentos
oaths-reward = Oro, planos y saber ×{ $times } desde la próxima incursión.

## The history

history-empty = Aún no hay incursiones. Cada una aparece aquí, con su semilla y su repetición.
history-spikes = Salida con los pinchos
history-portal = Salida por el portal
history-slain-by = Te mató: { $killer }
seed = Semilla { $seed }
history-slain =
    { $count ->
        [one] { $count } baja
       *[other] { $count } bajas
    }
history-gone = Solo las últimas incursiones conservan su repetición.
history-replay = Repetición
history-practise = Practicar

## Records, the story and the bestiary

tutorial-play = Tutorial
news-tutorial = Eso era práctica. Desde ahora conservas tu botín y tu fuerte.
floor-to-earn = Por lograr en { $floor }: { $things }
floor-all-earned = No queda nada por lograr en { $floor }.
floor-goals-left =
    { $count ->
        [one] { $count } objetivo
       *[other] { $count } objetivos
    }
story-title = Relato
bestiary-title = Bestiario
bestiary-count = Vistas: { $count } de { $all }
bestiary-unmet = Aún no conoces a esta criatura.
bestiary-figures = Salud { $health }, ataque { $attack }, y más en pisos posteriores
bestiary-sight = Ve a { $distance }, en un cono de { $angle }°
bestiary-habits = Hábitos
bestiary-weaknesses = Debilidades
habit-boss = Defiende una guarida y marca el suelo antes de cada ataque.
habit-nest = Si despierta, cría mientras estés cerca.
habit-melee = Golpea de cerca.
habit-shoots = Muestra su línea de tiro antes de disparar.
habit-web = Su disparo te frena.
habit-fire = Su disparo prende el suelo.
habit-fan = Lanza varios disparos a la vez.
habit-blast = Su disparo explota.
habit-pack = Su llamada llega lejos.
habit-runs-for-help = Corre a buscar ayuda.
habit-sweeps = Gira la cabeza mientras vigila.
habit-sees-in-shadow = Ve en la sombra.
habit-sees-into-bushes = Ve en los arbustos.
habit-light = Ilumina el suelo a su alrededor.
habit-hears = Oye pasos hasta a { $distance }.
habit-hunts = En un asedio, va a por ti.
habit-batters = En un asedio, ataca tus edificios.
habit-passes-gates = Atraviesa los portones.
habit-armoured = Las torres apenas le dañan.
habit-bursts = Se vuelve una bomba al golpear.
habit-leads = Apunta adonde vas, así que cambia de rumbo.
habit-follows = Va tras { $thing }.
habit-flees = Huye de { $thing }.
habit-reacts = Reacciona ante { $thing }: { $deeds }.
# Each of these follows a preposition.
thing-raider = ti
thing-friend = un aliado
thing-hurt-friend = un aliado herido
thing-body = un cadáver
thing-pickup = un botín suelto
thing-bush = un arbusto
thing-open-door = una puerta abierta
thing-lamp = una lámpara apagada
weak-behind = No ve a su espalda.
weak-shadow = En la sombra solo ve a { $distance }.
weak-lurk = No te oye si acechas.
weak-dozes = No ve mientras dormita.
weak-still = No te ve si no te mueves.
weak-nest = Duerme hasta que lo golpean o llaman.
weak-stationary = Nunca deja su sitio.
weak-fitting = Débil ante: { $fittings }.
weak-poise = Se tambalea con: { $weapons }.
