### All that lies over a running raid.
### Model-translated.

mode-replay = повтор
mode-autoplay = играет бот
mode-sandbox = песочница
mode-practice = тренировка
get-ready = Приготовьтесь
phase-everyone = На платформе нужны все
phase-calling = Вызов эвакуации
phase-hold-out = Держитесь · { $seconds } с
phase-wave = Волна { $wave } · врагов: { $count }
phase-finale = Время вышло: добейте их!
phase-choice = Вызовите шипы или убейте оставшихся: { $count }
phase-spikes = ШИПЫ!
phase-boarding = Переход
phase-open = Портал открыт: входите!
spikes-button = ШИПЫ
friend-getting-up = Встаёт
friend-down = Без сил · { $seconds } с
friend-out = Вне игры
friend-plea = Встаньте рядом · { $seconds } с

## Banners, each with a line below it

banner-map = Рисованная карта
banner-map-detail = Тренировка без наград
banner-floor-detail = { $biome } · этаж { $floor }
banner-corruption = Скверна близко
banner-corruption-detail = Не останавливайтесь
banner-down = Вы без сил
banner-down-detail = Ползите к другу
banner-friend-down = Друг без сил
banner-friend-down-detail = Встаньте рядом, чтобы поднять
banner-bled-out = Вы истекли кровью
banner-bled-out-detail = Добыча потеряна. Вы вернётесь в последнем зале.
banner-friend-bled-out = Друг истёк кровью
banner-friend-bled-out-detail = Он вернётся в последнем зале
banner-nest = Гнездо проснулось
banner-nest-detail = Оно плодит врагов, пока цело
banner-nest-destroyed = Гнездо разрушено
banner-nest-destroyed-detail = Заберите его запасы
banner-bell = Звонит колокол
banner-bell-detail = Не покидайте комнату. Скверна подождёт.
banner-outlasted = Вы выстояли
banner-outlasted-detail = Святилище и сундук ваши
banner-forfeited = Колокол умолк
banner-forfeited-detail = Вы вышли из комнаты
banner-cursed = Проклятие: { $curse }
banner-alarm-level = Тревога: { $name }
banner-alarm = Поднята тревога
banner-alarm-detail = Они знают, где вы были
banner-goal-met = Цель выполнена
banner-boss-calm = Его раны затягиваются
banner-boss-calm-detail = Вы покинули логово
banner-boss-fell = Враг повержен
banner-boss-fell-detail = Заберите сокровища и идите дальше
banner-base-fell = База пала
banner-base-fell-detail = Восстановите её первым делом
banner-unlocked =
    { $count ->
        [one] Открыта { $count } площадка
        [few] Открыты { $count } площадки
        [many] Открыто { $count } площадок
       *[other] Открыты { $count } площадки
    }
banner-called = Эвакуация вызвана
banner-called-detail = Вход запечатан
banner-portal = Портал открыт
banner-portal-detail = Встаньте на платформу, чтобы уйти
sign-curse = Откроете — будете прокляты

## Words that rise from where something happened

floater-backstab = Удар в спину
floater-revived = Снова в строю
floater-webbed = В паутине
floater-stolen = Украдено!
floater-key = Ключ
floater-locked = Нужен ключ
floater-barred = Открывается не здесь
floater-salves-full = Снадобий хватает
floater-level = Уровень { $level }
floater-paid = Внесено { $paid } из { $cost }
floater-restored = Восстановлено
floater-fell = Разрушено: { $building }
floater-gear = { $piece } ({ LOWER($rarity) })

## Hints

hint-move-keys = Движение: { $keys }.
hint-move-pad = Движение: левый стик.
hint-move-touch = Нажмите где угодно и ведите, чтобы идти.
hint-north = Выход на севере.
hint-draw = Замрите, чтобы натянуть лук. Зайдите со спины, чтобы заколоть.
hint-shadow = В тени вас видно лишь в ближней части конуса.
hint-lamp = Замрите у лампы, чтобы погасить её. Стражи могут заметить.
hint-lurk = { $key } — красться. Так с порога видно следующую комнату.
hint-lurk-touch = Нажмите на капюшон, чтобы красться и видеть комнату с порога.
hint-ask = В укрытии лук ждёт. Повернитесь к цели: { $key } — выстрел.
hint-ask-touch = В укрытии лук ждёт. Нажмите на цель для выстрела.
hint-crawlway = Стражи не пролезут за вами в лаз.
hint-loud = Здесь шумный пол. Крадитесь, чтобы пройти тихо.
hint-hide = Спрячьтесь в кустах: там вас видно лишь вблизи.
hint-dash = { $key } — рывок сквозь атаку.
hint-dash-touch = Нажмите на стрелки для рывка сквозь атаку.
hint-ability = { $ability }: удерживайте { $key }, прицельтесь и отпустите.
hint-ability-touch = { $ability }: ведите от кнопки, прицельтесь и отпустите.
hint-crack = Постойте у ящика или сундука, чтобы вскрыть его. Это бесшумно.
hint-salve = { $key } — выпить снадобье.
hint-salve-touch = Нажмите на склянку, чтобы выпить снадобье.
hint-build = Стройте на пунктирных площадках. Постройки остаются между рейдами.
hint-pad = Встаньте на платформу, вызовите эвакуацию и держитесь.

## The map

map-you = Вы
map-pad = Платформа
map-chest = Сундук
map-crate = Ящик или бочонок
map-nest = Гнездо
map-hazard = Ловушка
map-bushes = Кусты
map-corruption = Скверна
map-room = Комната
map-cache = Склад
map-entrance = Вход
map-extraction = Эвакуация
map-waits = Пока вы смотрите, рейд стоит.
map-goes-on = Пока вы смотрите, рейд идёт.

## Building

build-unspent =
    { $count ->
        [one] Осталась { $count } доска
        [few] Осталось { $count } доски
        [many] Осталось { $count } досок
       *[other] Осталось { $count } доски
    }
build-unspent-detail = С собой их не унести. Сойдите и стройте.
build-level = уровень { $level } из { $most }
build-next-level = далее: уровень { $level } из { $most }
build-restore = Починить
build-pay = Внести в счёт { $cost }
build-upgrade = Улучшить
build-build = Построить
build-health = Прочность
build-unlocks = Откроет
build-unlocks-value = { $count } × { $building }
build-shot = Урон
build-shot-value = { $damage } раз в { $seconds } с
build-range = Дальность
build-armour = Входящий урон
build-troop = Отряд
build-troop-value = { $count } × { $health } ед., урон { $damage }
build-every = Раз в
build-too-late = После вызова эвакуации строить нельзя
build-locked = Нужна целая База уровня { $level }
build-highest = Уже высший уровень
build-short =
    { $count ->
        [one] Не хватает { $count } доски
        [few] Не хватает { $count } досок
        [many] Не хватает { $count } досок
       *[other] Не хватает { $count } досок
    }

## Boons

offer-title = Выберите дар
offer-title-named = { $name }, выберите дар
offer-goes-on = Дар действует до конца рейда. Пока вы читаете, рейд идёт.
offer-waits = Дар действует до конца рейда. Пока вы читаете, рейд стоит.
boons-held = Ваши умение и дары
boon-duo = ДУЭТ
boon-rare = РЕДКИЙ
boon-curse = ПРОКЛЯТИЕ

## Replays and the debug tools

replay-play = Пуск
replay-pause = Пауза
replay-speed = Темп ×{ $times }
replay-seat = Место { $number }
replay-fog = Без тумана
replay-take-over = Играть
replay-test = В тест
replay-mark-sighting = Замечен
replay-mark-alarm = Тревога
replay-mark-hit = Удар
replay-mark-death = Смерть
replay-mark-hold-out = Оборона
replay-test-saved = Этот момент сохранён как тест
replay-test-not-saved = Тест не записан
tools-title = Такт { $tick } · { $frames } к/с
tools-hide = Скрыть
tools-run = Пуск
tools-freeze = Стоп
tools-step = Шаг
tools-reveal = Открыть карту
tools-kill = Зачистить
tools-timber = Дать доски
tools-chamber = В зал
tools-boon = Выдать дар
tools-skip = В комнату
tools-spawn = Призвать
tools-spawn-title = Призвать существо
tools-elite = { $creature } (элита)

## The alarm and grades

floater-reported = Донесение
alarm-unseen = Не замечен
alarm-none = Замечен, без тревоги
alarm-by-sighting = Вас заметили
alarm-by-body = Найден труп
alarm-by-wound = Ранен страж
alarm-by-lamp = Погасла лампа
grade-ghost = Призрак
grade-shade = Тень
grade-merciful = Милосердный
grade-none = Без звания
result-seen =
    { $count ->
        [0] Ни разу не замечен
        [one] Замечен { $count } раз
        [few] Замечен { $count } раза
        [many] Замечен { $count } раз
       *[other] Замечен { $count } раза
    }
result-alarm = Уровень тревоги { $level }

## The line-up and fittings

line-up-title = Грядущая волна
line-up-strength = Здоровье ×{ $health }, атака ×{ $attack }
line-up-hunters = 1 из { $count } охотится на вас
fit-open = Оснастка
fit-title = Оснастка: { $building }
fit-note = Одна оснастка на постройку, до конца рейда.
fit-refused = Больше не поставить
fit-answers = В этой волне: { $count }
fit-answers-none = В этой волне нет

## Prompts. A word in square brackets becomes one of the controls below, or its key. Do not translate those words.

prompt-seen = Вас заметили! Вы отбиваетесь автоматически. Или скройтесь из виду и спрячьтесь.
prompt-build = Встаньте на пунктирную площадку и нажмите [build], чтобы потратить доски. База открывает башни.
prompt-hold-out = Держитесь! Лук стреляет сам. Избегайте отмеченных охотников и жмите [dash], чтобы оторваться.
# The controls are in the accusative.
control-stick = левый стик
control-drag = перетаскивание по экрану
control-lurk = кнопку с капюшоном
control-dash = большую круглую кнопку
control-build = кнопку «Построить»
control-salve = кнопку со склянкой
tutorial-skip = Пропустить обучение
