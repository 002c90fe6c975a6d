## Works the locked, one-way and secret doors that are its children. A door's +Z is its inside.
extends Node3D

signal opened(door: Node3D)
signal shut(door: Node3D)

## By lock, how many keys the player holds and switches they have thrown.
var held: Dictionary = {}
## Takes a body, and returns whether it may open doors.
var is_player: Callable

var _consumed: Dictionary = {}
## By the "door" of each, which the two ends of a portal share.
var _unlocked: Dictionary = {}
var _ajar: Dictionary = {}


func _ready() -> void:
	for door: Node3D in get_children():
		(door.get_node("reach") as Area3D).body_entered.connect(_push.bind(door))


## Doors that need nothing more open at once, unless they use keys up, are secret, or open from one side.
func give(lock: String, consumed: bool) -> void:
	held[lock] = held.get(lock, 0) + 1
	if consumed:
		_consumed[lock] = true
	for door: Node3D in get_children():
		var locks: Array = door.get_meta("locks")
		var waits: bool = door.get_meta("secret") or door.get_meta("opens_from") != "either" or locks.any(_is_consumed)
		if lock in locks and not waits and _can_unlock(door):
			_open(door)


func unlock(lock: String) -> void:
	for door: Node3D in get_children():
		if lock in door.get_meta("locks"):
			_unlocked[door.get_meta("door")] = true
			if not door.get_meta("one_way"):
				_open(door)


func _physics_process(_delta: float) -> void:
	for id: String in _ajar.keys():
		_ajar[id] = 0 if _ends_of(id).any(_is_held_open) else _ajar[id] + 1
		# An area knows of a body only a frame or two after a jump.
		if _ajar[id] > 3:
			_ajar.erase(id)
			for end: Node3D in _ends_of(id):
				_set_shut(end, true)
				shut.emit(end)


func _push(body: Node3D, door: Node3D) -> void:
	var barred_side: String = "outside" if door.to_local(body.global_position).z > 0.0 else "inside"
	if is_player.call(body) and door.get_meta("opens_from") != barred_side and _can_unlock(door):
		_open(door)


func _can_unlock(door: Node3D) -> bool:
	var locks: Array = door.get_meta("locks")
	var has_enough: Callable = func(lock: String) -> bool: return held.get(lock, 0) >= locks.count(lock)
	return _unlocked.has(door.get_meta("door")) or locks.all(has_enough)


func _open(door: Node3D) -> void:
	var id: String = door.get_meta("door")
	if door.is_queued_for_deletion() or _ajar.has(id):
		return
	if not _unlocked.has(id):
		_unlocked[id] = true
		for lock: String in door.get_meta("locks").filter(_is_consumed):
			held[lock] -= 1
	for end: Node3D in _ends_of(id):
		if end.get_meta("one_way"):
			_ajar[id] = 0
			_set_shut(end, false)
		else:
			end.queue_free()
		opened.emit(end)


func _set_shut(door: Node3D, is_shut: bool) -> void:
	door.visible = is_shut
	for shape: Node in door.find_children("*", "CollisionShape3D", true, false):
		if shape.get_parent().name != "reach":
			shape.set_deferred("disabled", not is_shut)


func _is_consumed(lock: String) -> bool:
	return _consumed.has(lock)


func _is_held_open(door: Node) -> bool:
	return (door.get_node("reach") as Area3D).get_overlapping_bodies().any(is_player)


func _ends_of(id: String) -> Array[Node]:
	return get_children().filter(func(door: Node) -> bool: return door.get_meta("door") == id)
