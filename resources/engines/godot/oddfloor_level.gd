## The root of an Oddfloor level: moves bodies through its seams and changes the laps of its loops. Its child "locks" works the doors.
extends Node3D

## Turn a camera that is not the body's child by `jump`, too.
signal teleported(body: Node3D, trigger: Area3D, jump: Transform3D)
## The player's lap count, which is 0 outside a loop.
signal lap_changed(body: Node3D, lap: int)
signal key_taken(body: Node3D, lock: String)
signal switch_thrown(body: Node3D, lock: String)
signal rode(body: Node3D, storey: int)
signal exit_reached(body: Node3D)

## A move longer than this is the game's own teleport, and crosses nothing.
const LONGEST_STEP: float = 2.0
const NUDGE: float = 0.001
const SEAM_LAYER: int = 1 << 19

## Put at the start when this scene is run by itself and has no node in the group "player".
@export var player_script: Script
## Draws what is seen through portals. Clear it to draw them yourself.
@export var portals_script: Script

var _triggers: Array[Area3D] = []
## Where each body that has been near a trigger was in the last frame.
var _travellers: Dictionary = {}


func _ready() -> void:
	# After the bodies have moved.
	process_physics_priority = 1000
	for trigger: Area3D in _in_group("oddfloor_teleport"):
		_triggers.append(trigger)
		trigger.body_entered.connect(_watch)
	for key: Node in _in_group("oddfloor_key") + _in_group("oddfloor_switch"):
		(key.get_node("reach") as Area3D).body_entered.connect(_use.bind(key))
	$locks.set("is_player", _is_player)
	for exit: Node in _in_group("oddfloor_exit"):
		(exit.get_node("reach") as Area3D).body_entered.connect(_reach_exit)
	for mesh: GeometryInstance3D in $seams.find_children("*", "GeometryInstance3D", true, false):
		mesh.layers = SEAM_LAYER
	show_lap(1)
	var portals: Array[Area3D] = _triggers.filter(func(trigger: Area3D) -> bool: return trigger.has_meta("portal"))
	if portals_script != null and not portals.is_empty():
		add_child(portals_script.new(portals))
		for surface: Node3D in _in_group("oddfloor_flat_portal"):
			surface.hide()
	if get_tree().current_scene == self:
		_stand_alone.call_deferred()


## On the floor, and facing along its -Z.
func start() -> Transform3D:
	return (_in_group("oddfloor_start")[0] as Node3D).global_transform


## Leaves in the rings of loops only what is there at that lap count. Call it after restoring the player's count.
func show_lap(lap: int) -> void:
	for group: Node3D in _in_group("oddfloor_lap_group"):
		group.visible = lap in group.get_meta("laps")
		group.process_mode = PROCESS_MODE_INHERIT if group.visible else PROCESS_MODE_DISABLED


## Opens every door that has this lock, whatever else it needs.
func unlock(lock: String) -> void:
	$locks.call("unlock", lock)


## Takes a body that stands in a lift to the next storey up, or down. Returns whether the lift goes there.
func ride(body: Node3D, up: bool) -> bool:
	for lift: Node3D in _in_group("oddfloor_lift"):
		var size: Vector3 = lift.get_meta("size")
		var climb: float = lift.get_meta("climb")
		var car := AABB(Vector3(-size.x / 2.0, -0.5, -size.z / 2.0), size)
		if (climb > 0.0) == up and car.has_point(lift.to_local(body.global_position)):
			body.global_position += lift.global_basis * Vector3(0.0, climb, 0.0)
			body.reset_physics_interpolation()
			rode.emit(body, lift.get_meta("to"))
			return true
	return false


func _physics_process(_delta: float) -> void:
	for traveller: Variant in _travellers.keys():
		if not is_instance_valid(traveller) or not (traveller as Node).is_inside_tree():
			_travellers.erase(traveller)
			continue
		var body: Node3D = traveller
		var before: Vector3 = _travellers[body]
		if before.distance_to(body.global_position) < LONGEST_STEP:
			for trigger: Area3D in _triggers:
				if _crosses(trigger, before, body.global_position):
					_pass(trigger, body)
					break
		_travellers[body] = body.global_position


func _crosses(trigger: Area3D, from: Vector3, to: Vector3) -> bool:
	var behind: Vector3 = trigger.to_local(from)
	var beyond: Vector3 = trigger.to_local(to)
	if behind.z <= 0.0 or beyond.z > 0.0:
		return false
	var at: Vector3 = behind.lerp(beyond, behind.z / (behind.z - beyond.z))
	var size: Vector3 = trigger.get_meta("size")
	return absf(at.x) <= size.x / 2.0 and at.y > -0.5 and at.y < size.y


func _pass(trigger: Area3D, body: Node3D) -> void:
	# Clear of the plane, so that a step back crosses the opposite trigger.
	var past: Vector3 = trigger.to_local(body.global_position)
	body.global_position = trigger.to_global(Vector3(past.x, past.y, minf(past.z, -NUDGE)))
	var before: int = body.get_meta("oddfloor_lap", 0)
	var lap: int = _lap_after(trigger, before)
	body.set_meta("oddfloor_lap", lap)
	if lap != before and _is_player(body):
		show_lap(lap)
		lap_changed.emit(body, lap)
	if lap != 0 and trigger.get_meta("lap_set") == 0:
		return
	var to: Node3D = trigger.get_node("to")
	var jump: Transform3D = to.global_transform * trigger.global_transform.affine_inverse()
	body.global_transform = jump * body.global_transform
	var velocity: String = "velocity" if body is CharacterBody3D else "linear_velocity"
	body.set(velocity, jump.basis * (body.get(velocity) as Vector3))
	body.reset_physics_interpolation()
	teleported.emit(body, trigger, jump)


func _lap_after(trigger: Area3D, lap: int) -> int:
	if trigger.has_meta("lap_next"):
		var table: Array = trigger.get_meta("lap_next")
		return table[lap] if lap < table.size() else 0
	if trigger.has_meta("lap_add"):
		var next: int = lap + trigger.get_meta("lap_add")
		return 0 if next == trigger.get_meta("lap_out") else next
	return trigger.get_meta("lap_set")


func _watch(body: Node3D) -> void:
	if (body is CharacterBody3D or body is RigidBody3D) and not _travellers.has(body):
		_travellers[body] = body.global_position


func _use(body: Node3D, marker: Node) -> void:
	if not _is_player(body) or marker.has_meta("used"):
		return
	marker.set_meta("used", true)
	var properties: Dictionary = marker.get_meta("properties")
	var lock: String = properties["opens"]
	$locks.call("give", lock, properties.get("consumed", false))
	if marker.is_in_group("oddfloor_switch"):
		(marker as Node3D).scale.y = 0.6
		switch_thrown.emit(body, lock)
	else:
		marker.queue_free()
		key_taken.emit(body, lock)


func _reach_exit(body: Node3D) -> void:
	if _is_player(body):
		exit_reached.emit(body)


func _is_player(body: Node3D) -> bool:
	return body.is_in_group("player") if get_tree().has_group("player") else body is CharacterBody3D


func _in_group(group: String) -> Array[Node]:
	return get_tree().get_nodes_in_group(group).filter(is_ancestor_of)


func _stand_alone() -> void:
	if get_world_3d().environment == null:
		var daylight := Environment.new()
		daylight.background_mode = Environment.BG_COLOR
		daylight.background_color = Color.LIGHT_SKY_BLUE
		daylight.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
		daylight.ambient_light_color = Color(0.6, 0.6, 0.6)
		get_world_3d().environment = daylight
	if player_script != null and not get_tree().has_group("player"):
		var player: Node3D = player_script.new()
		player.transform = global_transform.affine_inverse() * start()
		add_child(player)
