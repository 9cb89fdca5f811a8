### Friends at one screen, and the local network.
### Model-translated.

party-title = Отряд
party-player = Игрок { $number }
party-bot = Бот { $number }
party-arrow-keys = Стрелки
party-bot-role = Поднимет вас
party-you = Вы
party-the-host = Хост
party-remote = По сети
party-empty = Свободно
party-join-here = Чтобы войти, нажмите Start на другом геймпаде или правый Shift.
party-add-bot = Взять бота
party-salve = Снадобье
party-take-boon = Взять дар
party-full = В отряде нет мест.
party-key-taken = Другу нужна клавиша { $key }, а она занята у вас.
party-pad-lost = { $name }: геймпад отключён. Пока не нажата Start, играет бот.
has-joined = { $name } теперь в отряде.
has-left = { $name } покидает отряд.
has-dropped = { $name } выбывает из рейда, дальше играет бот.
has-drifted = { $name }: рейд разошёлся с вашим на такте { $tick }.
has-drifted-comfort = Дальше играет бот, запись сохранена.
guest-nameless = Гость
guest-nameless-within = Гость

## The network

network-title = Локальная сеть
network-note = Этажи и форт берутся у хоста. Каждый гость идёт в своём снаряжении и получает свою добычу.
network-name = Имя: { $name }
network-no-name = нет
network-find = Найти игры
network-by-address = Войти по адресу
network-host = Создать игру
network-join-named = Войти: { $name }
network-join-nameless = Войти в эту игру
network-looking = Идёт поиск. Если игр не видно, войдите по адресу.
network-found = Игры рядом:
network-stop-looking = Прекратить поиск
hosting-title = Вы хост
hosting-announced = Гости могут найти игру или войти по адресу
hosting-unannounced = Гости могут войти по адресу
hosting-advice = Когда все соберутся, выступайте со вкладки «Рейд».
hosting-stop = Закрыть игру
hosting-guests-wait = Гости ждут нового рейда в лагере.
guest-joining = Подключение
guest-waiting = Ждём ответа хоста.
guest-title = Вы в гостях
guest-at-camp = Рейд выбирает хост. А пока лагерь в вашем распоряжении.
guest-late = Хост уже в рейде. Вы пойдёте в следующий.
guest-host = Хост
guest-round-trip = Задержка
milliseconds = { $number } мс
guest-leave = Покинуть отряд
guest-cannot-choose = Рейд выбирает хост.
guest-one-raider = Гость приходит один.
guest-dismiss-first = Гость приходит один. Сначала отпустите остальных.
address-title = Адрес хоста
address-advice = Хост видит его на вкладке «Отряд».
address-go = Войти
address-empty = Сначала введите адрес.
address-wrong = «{ $text }» не похоже на адрес вроде 192.168.1.20 или 192.168.1.20:{ $port }
name-title = Ваше имя
name-advice = Его видят другие в отряде.

## Trouble. A cause is the system's own word.

network-no-search = Поиск в сети невозможен: { $cause }
network-unusable = Сеть недоступна: { $cause }
network-no-port = Не удалось открыть порт { $port }: { $cause }
parted-raid-over = Рейд окончен
parted-by-host = Хост завершил ваше участие.
parted-comfort = Всё добытое раньше в сохранности.
parted-cannot-join = Не удалось войти
parted-title = Отряд распался
parted-no-answer = По адресу { $address } никто не отвечает.
parted-host-gone = Хост отключился.
parted-left-behind = Этот компьютер не успевает за хостом.
parted-farewell = Хост сыграл последний рейд.
parted-drift = Ваш рейд разошёлся с рейдом хоста на такте { $tick }.
refused-other-game = У хоста другая версия или другие ресурсы.
refused-changed-assets = С момента входа ресурсы изменились у вас или у хоста.
refused-other-raid = На этом компьютере рейд хоста получается другим.
refused-gear = Правила хоста не допускают ваше снаряжение.
refused-release = У хоста версия { $hosts }, а у вас { $yours }.
refused-assets = У хоста другие ресурсы: { $files }.
refused-many-assets = У хоста другие ресурсы: { $files } и ещё { $more }.
