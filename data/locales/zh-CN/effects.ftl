### The figures on a card, which are put together from its asset's rules.
### Model-translated.

rule = { $when }：{ $deeds }。
ability-pace = 每 { $seconds } 秒一次，最远 { $distance }。

## Changes

change-stat = { $stat } ×{ $times }。
change-pierce = 箭可多穿透 { $count } 个目标。
change-fork = 命中时分裂出 { $count } 支箭，伤害 ×{ $power }。
change-chain = 命中后在 { $distance }内弹跳 { $count } 次，伤害 ×{ $power }。
change-pull = 命中会拉近敌人。
stat-speed = 速度
stat-damage = 伤害
stat-damage-taken = 所受伤害
stat-impact = 冲击力
stat-draw-time = 拉弓时间
stat-fire-interval = 射击间隔
stat-dash-cooldown = 冲刺冷却
stat-ability-cooldown = 技能冷却
stat-visibility = 可见度
stat-shot-noise = 射击噪声
stat-corruption-harm = 腐化伤害

## Triggers

when-dash = 冲刺时
when-dash-step = 冲刺沿途
when-shot = 射击时
when-arrow-landed = 箭的落点
when-last-arrow = 最后一支箭的落点
when-hit-dealt = 命中时
when-hit-taken = 受击时
when-kill = 击杀时
when-backstab = 背刺时
when-spotted = 被发现时
when-lost = 甩掉敌人时
when-bush-entered = 进入灌木时
when-container-opened = 搜刮时
when-timer = 每 { $seconds } 秒
when-use = 使用时
when-landed = 落点处
when-inside = 对其中的敌人
when-death = 死亡时
when-entered = 有人进入时
when-left = 最后一人离开时
when-cleared = 其中的敌人全灭时
when-raised = 达到该等级时
when-reported = 此后每次上报时

## Conditions

if-unseen = 未被发现
if-seen = 正被看见
if-still = 静止不动
if-in-bush = 身处灌木
if-in-corruption = 身处腐化
if-crit = 若为暴击
if-staggered = 若造成踉跄
if-by-blow = 由近战造成
if-by-shot = 由射击造成
if-by-blast = 由爆炸造成
if-by-fire = 由火焰造成
if-status = 若目标处于{ $status }状态
if-tag = 若目标属于{ $tag }
if-kills = 若造成击杀
if-its-health = 目标生命在 { $least } 至 { $most } 之间
if-your-health = 你的生命在 { $least } 至 { $most } 之间
if-chance = { $chance } 几率
if-cooldown = 每 { $seconds } 秒一次

## Deeds

deed-within = { $distance }内{ $deed }
deed-in-cone = { $distance }扇形内{ $deed }
deed-damage = 造成 ×{ $power } 伤害
deed-explode = 发生巨响爆炸，伤害 ×{ $power }
deed-status = { $status } { $seconds } 秒
deed-own-status = 你获得{ $status } { $seconds } 秒
deed-web = 网住 { $seconds } 秒
deed-push = 击退 { $distance }
deed-pull = 拉近 { $distance }
deed-patch = 留下区域 { $seconds } 秒
deed-fire = 留下火焰 { $seconds } 秒
deed-trap = 留下陷阱 { $seconds } 秒
deed-bush = 长出灌木 { $seconds } 秒
deed-smoke = 留下烟雾 { $seconds } 秒
deed-decoy = 留下诱饵 { $seconds } 秒
deed-launch = 发射 { $count } 发，伤害 ×{ $power }
deed-lob = 投掷 { $count } 次
deed-barrage = 齐射 { $count } 发
deed-noise = 发出可传 { $distance }的噪声
deed-muffle = 静音 { $seconds } 秒
deed-heal = 恢复 { $share } 生命
deed-summon = 召唤使魔 { $seconds } 秒，每 { $every } 秒造成 ×{ $power } 伤害
deed-refund-dash = 冲刺立即就绪
deed-refund-ability = 技能立即就绪
deed-refund-arrows = 箭矢立即补满
deed-on-friends = 对同伴：{ $deed }
deed-on-target = 对目标：{ $deed }
deed-on-self = 对自己：{ $deed }
deed-on-tag = { $deed }（仅限{ $tag }）
deed-steal = 偷走物品
deed-drop = 丢下偷来的东西
deed-relight = 点亮 { $distance }内的灯
deed-warn = 使 { $distance }内的怪物警觉
deed-reinforce = { $count } 名守卫加入巡逻
deed-hunters = { $count } 名猎手出动
deed-alarm = 传出{ $distance }的警报
deed-open = 开门
deed-shut = 关门
deed-toggle = 开门或关门
deed-say = 说“{ $words }”
deed-corrupt = 使腐化逼近至 { $distance }内
