## A first-person player of the size that Oddfloor checks levels for. It needs no input map.
## Click to look round, W A S D to walk, Shift to run, Space to jump, C to crouch, Escape to free the mouse.
## In a lift, E goes up and Q down.
extends CharacterBody3D

const STANDING: float = 1.8
const CROUCHING: float = 1.1
const WALKING: float = 3.5
const RUNNING: float = 6.5
const GRAVITY: float = 16.0
const JUMP: float = 1.1
const UNWEDGE: float = 0.005
const RADIANS_PER_PIXEL: float = 0.003

var _capsule := CapsuleShape3D.new()
var _shape := CollisionShape3D.new()
var _camera := Camera3D.new()


func _ready() -> void:
	add_to_group("player")
	floor_snap_length = 0.3
	_capsule.radius = 0.3
	_shape.shape = _capsule
	add_child(_shape)
	add_child(_camera)
	_set_height(STANDING)


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseButton:
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	elif event.is_action_pressed("ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif event is InputEventKey and event.is_pressed() and not event.is_echo():
		var key: Key = (event as InputEventKey).physical_keycode
		if (key == KEY_E or key == KEY_Q) and get_parent().has_method("ride"):
			get_parent().call("ride", self, key == KEY_E)
	elif event is InputEventMouseMotion and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		var turn: Vector2 = (event as InputEventMouseMotion).relative * RADIANS_PER_PIXEL
		rotate_y(-turn.x)
		_camera.rotation.x = clampf(_camera.rotation.x - turn.y, -1.5, 1.5)


func _physics_process(delta: float) -> void:
	if _held(KEY_C):
		_set_height(CROUCHING)
	elif _capsule.height < STANDING - 0.01 and not test_move(global_transform, Vector3.UP * (STANDING - CROUCHING)):
		_set_height(STANDING)
	var wish := Vector3(float(_held(KEY_D)) - float(_held(KEY_A)), 0.0, float(_held(KEY_S)) - float(_held(KEY_W)))
	var run: Vector3 = global_basis * wish.normalized() * (RUNNING if _held(KEY_SHIFT) else WALKING)
	velocity = Vector3(run.x, velocity.y - GRAVITY * delta, run.z)
	if is_on_floor() and _held(KEY_SPACE):
		velocity.y = sqrt(2.0 * GRAVITY * JUMP)
	move_and_slide()
	if _is_wedged():
		global_position += run.normalized() * UNWEDGE


## Godot Physics can catch a capsule on the corner of a box for good, and then reports only the floor.
func _is_wedged() -> bool:
	return get_slide_collision_count() >= max_slides and not is_on_wall() and get_position_delta().length() < 0.001


func _held(key: Key) -> bool:
	return Input.is_physical_key_pressed(key)


func _set_height(height: float) -> void:
	_capsule.height = height
	_shape.position.y = height / 2.0
	_camera.position.y = height - 0.14
