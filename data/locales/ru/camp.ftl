### The camp and its tabs.
### Model-translated.

camp-title = В меню
tab-raid = Рейд
tab-gear = Вещи
tab-trader = Торговец
tab-fort = Форт
tab-lore = Знания
tab-history = Журнал
tab-party = Отряд

## Choosing a floor

floor-number = Этаж { $floor }
floor-locked = Сначала пройдите предыдущий этаж.
floor-boss = Перед залом ждёт { $boss }.
floor-nothing-new = Ничего незнакомого.
floor-newcomers = Впервые: { $creatures }.
floor-oaths = Клятвы: { $count }
floor-wave = Оборона: волна { $wave }
floor-difficulty = Сложность: { $difficulty }
floor-raid = В рейд { $floor }
ready-yes = Вы готовы
ready-stretched = Будет трудно
ready-no = Ещё рано
ready-hits =
    { $count ->
        [one] Вы выдержите примерно { $count } удар.
        [few] Вы выдержите примерно { $count } удара.
        [many] Вы выдержите примерно { $count } ударов.
       *[other] Вы выдержите примерно { $count } удара.
    }
ready-shooting = На врага уйдёт { $seconds } с стрельбы.
ready-power = Поднимите силу до { $power }.
suspended-title = Рейд не окончен · { $floor }
suspended-note = В норах всё так, как вы оставили. Закончите или бросьте этот рейд, прежде чем начать новый.
suspended-time = Время в норах
suspended-gold = Золота с собой
suspended-blueprints = Чертежей с собой

## Practice

practice-title = Тренировка без наград
seed-title = Ввести сид
seed-advice = Код вроде KTM-BQX, число или любые слова.
seed-meaning = Это сид { $seed }. Тренировка ничего не приносит.
seed-go = Тренировка { $floor }
seed-empty = Сначала введите сид.
erase = Стереть

## Gear and the trader

rarity-common = Обычное
rarity-rare = Редкое
rarity-epic = Эпическое
rarity-legendary = Легендарное
slot-weapon = Оружие
slot-armour = Броня
slot-boots = Обувь
slot-charm = Оберег
camp-worn = Надето
camp-stash = Тайник · { $count }
camp-stash-empty = Здесь хранятся вещи, вынесенные из рейдов.
piece-level = Ур. { $level }
piece-kind = { $slot } · { LOWER($rarity) } · уровень { $level }
piece-retired = Больше нет в игре
piece-choose = Выберите вещь, чтобы узнать о ней.
piece-now = Сейчас
piece-upgraded = Станет
piece-with-this = С этим
piece-change = Разница
piece-upgrade = Улучшить
piece-highest = Высший уровень
piece-buy = Купить
piece-buy-back = Выкупить
piece-buy-back-named = Выкупить: { $piece }
piece-take-off = Снять
piece-equip = Надеть
piece-sell = Продать
weapon-arrows =
    { $count ->
        [one] { $count } стрела с уроном ×{ $power } раз в { $seconds } с.
        [few] { $count } стрелы с уроном ×{ $power } раз в { $seconds } с.
        [many] { $count } стрел с уроном ×{ $power } раз в { $seconds } с.
       *[other] { $count } стрелы с уроном ×{ $power } раз в { $seconds } с.
    }
weapon-magazine =
    { $count ->
        [one] { $count } выстрел, затем { $seconds } с перезарядки.
        [few] { $count } выстрела, затем { $seconds } с перезарядки.
        [many] { $count } выстрелов, затем { $seconds } с перезарядки.
       *[other] { $count } выстрела, затем { $seconds } с перезарядки.
    }
weapon-reach = Дальность: { $distance }.
weapon-pierces = Бьёт насквозь.
weapon-ability = Умение: { $ability }.
gauge-damage = Урон
gauge-damage-value = { $number }/с
gauge-damage-meaning = В секунду, с перезарядкой, если все стрелы попадут.
gauge-health = Здоровье
health-points = { $number } ед.
gauge-health-meaning = Сколько урона вы выдержите.
gauge-crit = Крит
gauge-crit-meaning = Урон от удара из-за пределов конуса.
gauge-speed = Скорость
gauge-speed-meaning = Ваш шаг. У большинства врагов бег — 100%.
gauge-stealth = Скрытность
gauge-stealth-meaning = Насколько короче для вас каждый конус.
gauge-power = Сила
gauge-power-meaning = Всё снаряжение одним числом, для сравнения с этажом.
trader-table = На прилавке
trader-sold = Можно выкупить до нового рейда
trader-salve = Купить снадобье
trader-salve-detail = Лечит { $share }% · у вас { $count } из { $most }
trader-note = Товар обновляется после каждой победы. Продажа — на вкладке «Вещи».
refusal-suspended = Сначала закончите или бросьте отложенный рейд
refusal-not-reached = Вы ещё не дошли до этажа { $floor }
refusal-gold =
    { $count ->
        [one] Не хватает { $count } золотого
        [few] Не хватает { $count } золотых
        [many] Не хватает { $count } золотых
       *[other] Не хватает { $count } золотых
    }
refusal-blueprints =
    { $count ->
        [one] Не хватает { $count } чертежа
        [few] Не хватает { $count } чертежей
        [many] Не хватает { $count } чертежей
       *[other] Не хватает { $count } чертежей
    }
refusal-highest = У этой вещи высший уровень
refusal-salves = Больше снадобий не унести
refusal-weapon = Без оружия в рейд нельзя
refusal-no-piece = Такой вещи нет
refusal-retired = Этой вещи больше нет в игре; она хранится на случай возвращения

## The fort

building-base = База
building-tower = Башня лучников
building-gate = Ворота
building-barracks = Казарма
fort-title = Ваш форт
fort-advice = Стройте из досок в последнем зале этажа. Уровни сохраняются между рейдами. У замка указан нужный уровень Базы.
fort-next = Дальше: волна { $wave }
fort-strength = Мощь { $strength }
fort-duration = Нужно продержаться
fort-growth = Уход с шипами меняет следующую волну на { $change }%. Уход через портал — нет.

## Lore, the grounds and oaths

lore-total = Знания: { $count }
lore-note = Они остаются даже после гибели и не тратятся.
lore-raid = Любой рейд
lore-win = Победа
lore-floor = Первая победа на этаже
lore-boss = Босс
lore-backstab = Удар в спину
lore-grounds = Осмотреть лагерь
lore-boons = Известно даров: { $count } из { $all }
grounds-title = Лагерь
grounds-grown = Лагерь вырос
grounds-complete = В лагере есть всё, что нужно.
grounds-next-floor = Дальше: { $name }, после этажа { $floor }.
grounds-next-lore = Дальше: { $name }, когда знаний будет { $lore }.
grounds-next-both = Дальше: { $name }, после этажа { $floor } и когда знаний будет { $lore }.
oaths-title = Клятвы
oaths-reward = Золото, чертежи и знания ×{ $times } со следующего рейда.

## The history

history-empty = Рейдов пока не было. Каждый появится здесь с сидом и повтором.
history-spikes = Уход с шипами
history-portal = Уход через портал
history-slain-by = Гибель: { $killer }
seed = Сид { $seed }
history-slain = убито: { $count }
history-gone = Повторы хранятся только у последних рейдов.
history-replay = Повтор
history-practise = Тренировка

## Records, the story and the bestiary

tutorial-play = Обучение
news-tutorial = Это была тренировка. Теперь добыча и форт остаются у вас.
floor-to-earn = Осталось на { $floor }: { $things }
floor-all-earned = На этаже { $floor } всё получено.
floor-goals-left =
    { $count ->
        [one] { $count } цель
        [few] { $count } цели
        [many] { $count } целей
       *[other] { $count } цели
    }
story-title = Сюжет
bestiary-title = Бестиарий
bestiary-count = Известно { $count } из { $all }
bestiary-unmet = Вы ещё не встречали это существо.
bestiary-figures = Здоровье { $health }, атака { $attack }; на поздних этажах больше
bestiary-sight = Обзор: { $distance }, угол { $angle }°
bestiary-habits = Повадки
bestiary-weaknesses = Слабости
habit-boss = Стережёт логово и метит землю перед каждой атакой.
habit-nest = Проснувшись, плодит врагов, пока вы рядом.
habit-melee = Бьёт вблизи.
habit-shoots = Перед выстрелом показывает линию огня.
habit-web = Выстрел замедляет вас.
habit-fire = Выстрел поджигает землю.
habit-fan = Стреляет веером.
habit-blast = Снаряд взрывается.
habit-pack = Зов слышен издалека.
habit-runs-for-help = Бежит за подмогой.
habit-sweeps = На посту вертит головой.
habit-sees-in-shadow = Видит в тени.
habit-sees-into-bushes = Видит сквозь кусты.
habit-light = Освещает землю вокруг себя.
habit-hears = Слышит шаги (радиус { $distance }).
habit-hunts = При обороне охотится на вас.
habit-batters = При обороне крушит ваши постройки.
habit-passes-gates = Проходит сквозь ворота.
habit-armoured = Башни почти не вредят.
habit-bursts = Ударив, превращается в бомбу.
habit-leads = Бьёт на упреждение, так что меняйте курс.
habit-follows = Видя { $thing }, подходит.
habit-flees = Видя { $thing }, убегает.
habit-reacts = Если заметит { $thing }: { $deeds }.
# These are in the accusative.
thing-raider = вас
thing-friend = союзника
thing-hurt-friend = раненого союзника
thing-body = труп
thing-pickup = ничью добычу
thing-bush = куст
thing-open-door = открытую дверь
thing-lamp = погасшую лампу
weak-behind = Не видит, что за спиной.
weak-shadow = Обзор в тени — лишь { $distance }.
weak-lurk = Не слышит, как вы крадётесь.
weak-dozes = Не видит, пока дремлет.
weak-still = Не замечает вас, пока вы стоите.
weak-nest = Спит, пока не ударят или не позовут.
weak-stationary = Не сходит с места.
weak-fitting = Поможет: { $fittings }.
weak-poise = Пошатнёт: { $weapons }.
