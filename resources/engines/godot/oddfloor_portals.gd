## Draws what the current camera sees through the portals of an Oddfloor level. Only those in view cost anything.
extends Node3D

const MOST_VIEWS: int = 5
const DEEPEST: int = 4
## The game's camera sees this visual layer, and each view one of the next five, so that it has portals of its own.
const FIRST_LAYER: int = 13
const ALL_LAYERS: int = ((1 << (MOST_VIEWS + 1)) - 1) << FIRST_LAYER
## Within this distance a doorway is drawn as a box, which the near plane of a camera cannot cut.
const CLOSE: float = 0.25
## Within this, nothing stands between the carried eye and the doorway, as a recess is deeper.
const NEAR: float = 0.85
const SHADER: String = """
shader_type spatial;
render_mode unshaded, fog_disabled%s;
uniform sampler2D picture : source_color, repeat_disable;
uniform mat4 to_picture;
varying vec4 projected;
void vertex() {
	projected = to_picture * MODEL_MATRIX * vec4(VERTEX, 1.0);
}
void fragment() {
	ALBEDO = texture(picture, vec2(0.5, -0.5) * projected.xy / projected.w + 0.5).rgb;
}
"""

var _portals: Array[Area3D]
var _viewports: Array[SubViewport] = []
var _cameras: Array[Camera3D] = []
var _surfaces: Array[MeshInstance3D] = []
var _quad := QuadMesh.new()
var _box := BoxMesh.new()
var _shaders: Array[Shader] = []


func _init(portals: Array[Area3D]) -> void:
	_portals = portals
	_box.flip_faces = true
	for mode: String in ["", ", depth_test_disabled"]:
		_shaders.append(Shader.new())
		_shaders.back().code = SHADER % mode


func _ready() -> void:
	# After the cameras have moved.
	process_priority = 1000
	# A viewport is drawn before its parent, and so each view before the one that looks into it.
	var parent: Node = self
	for view: int in MOST_VIEWS:
		_viewports.append(SubViewport.new())
		_cameras.append(Camera3D.new())
		_surfaces.append(MeshInstance3D.new())
		_surfaces[view].material_override = ShaderMaterial.new()
		_surfaces[view].cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
		_surfaces[view].physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
		_cameras[view].physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
		_viewports[view].add_child(_cameras[view])
		parent.add_child(_viewports[view])
		parent = _viewports[view]
		add_child(_surfaces[view])


func _process(_delta: float) -> void:
	var eye: Camera3D = get_viewport().get_camera_3d()
	# Each is a camera, where its lines of sight begin, and how many portals it has looked through.
	var viewers: Array[Array] = []
	if eye != null:
		eye.cull_mask = _mask_for(eye.cull_mask, 0)
		viewers.append([eye, eye.global_position, 0])
	var viewer: int = 0
	while viewer < viewers.size():
		var depth: int = viewers[viewer][2]
		for portal: Area3D in _seen_by(viewers[viewer][0], viewers[viewer][1], depth):
			if depth < DEEPEST and viewers.size() <= MOST_VIEWS:
				var view: int = viewers.size() - 1
				_draw_through(portal, view, viewers[viewer][0], viewer)
				viewers.append([_cameras[view], (portal.get_node("to") as Node3D).to_global(Vector3(0.0, 1.9, -0.2)), depth + 1])
		viewer += 1
	for view: int in MOST_VIEWS:
		_surfaces[view].visible = view < viewers.size() - 1
		_viewports[view].render_target_update_mode = SubViewport.UPDATE_ALWAYS if _surfaces[view].visible else SubViewport.UPDATE_DISABLED


func _mask_for(mask: int, viewer: int) -> int:
	return mask & ~ALL_LAYERS | 1 << (FIRST_LAYER + viewer)


## Nearest first.
func _seen_by(camera: Camera3D, origin: Vector3, depth: int) -> Array[Area3D]:
	var frustum: Array[Plane] = camera.get_frustum()
	var seen: Array[Area3D] = _portals.filter(func(portal: Area3D) -> bool: return _is_seen(portal, frustum, origin, depth))
	seen.sort_custom(func(a: Area3D, b: Area3D) -> bool: return a.to_local(origin).length() < b.to_local(origin).length())
	return seen


func _is_seen(portal: Area3D, frustum: Array[Plane], origin: Vector3, depth: int) -> bool:
	var size: Vector3 = portal.get_meta("size")
	var from: Vector3 = portal.to_local(origin)
	if from.z < 0.0:
		return false
	if depth == 0 and _is_before(from, size, NEAR):
		return true
	var corners: Array[Vector3] = []
	for corner: Vector2 in [Vector2(-0.5, 0.0), Vector2(0.5, 0.0), Vector2(-0.5, 1.0), Vector2(0.5, 1.0)]:
		corners.append(portal.to_global(Vector3(corner.x * size.x, corner.y * size.y, 0.0)))
	if frustum.any(func(plane: Plane) -> bool: return corners.all(plane.is_point_over)):
		return false
	for across: float in [0.0, size.x / 2.0 - 0.12, 0.12 - size.x / 2.0]:
		var ray := PhysicsRayQueryParameters3D.create(origin, portal.to_global(Vector3(across, size.y - 0.1, 0.12)))
		var hit: Dictionary = get_world_3d().direct_space_state.intersect_ray(ray)
		# A corner is passed a little before the ray is clear of it.
		if not (hit.get("collider") is StaticBody3D) or (hit["position"] as Vector3).distance_to(ray.to) < 1.0:
			return true
	return false


func _is_before(point: Vector3, size: Vector3, distance: float) -> bool:
	return point.z < distance and absf(point.x) < size.x / 2.0 and point.y > 0.0 and point.y < size.y


func _draw_through(portal: Area3D, view: int, eye: Camera3D, viewer: int) -> void:
	var size: Vector3 = portal.get_meta("size")
	var to: Transform3D = (portal.get_node("to") as Node3D).global_transform
	var jump: Transform3D = to * portal.global_transform.affine_inverse()
	var from: Vector3 = portal.to_local(eye.global_position)
	var camera: Camera3D = _cameras[view]
	_viewports[view].size = get_viewport().get_visible_rect().size
	camera.cull_mask = _mask_for(eye.cull_mask, view + 1)
	camera.environment = eye.environment
	if viewer == 0 and _is_before(from, size, NEAR):
		camera.keep_aspect = eye.keep_aspect
		camera.set_perspective(eye.fov, eye.near, eye.far)
		camera.global_transform = jump * eye.global_transform
	else:
		# Square on to the doorway, so that the near plane cuts away all that lies before it.
		var height: float = maxf(size.y, size.x / Vector2(_viewports[view].size).aspect())
		camera.keep_aspect = Camera3D.KEEP_HEIGHT
		# A little short of it, or the sky would show in a line round its edge.
		var near: float = maxf(from.z - 0.05, 0.01)
		var shrink: float = near / maxf(from.z, 0.01)
		camera.set_frustum(1.02 * height * shrink, Vector2(-from.x, size.y / 2.0 - from.y) * shrink, near, eye.far)
		camera.global_transform = to * Transform3D(Basis(), from)

	var is_close: bool = viewer == 0 and _is_before(from, size, CLOSE)
	var surface: MeshInstance3D = _surfaces[view]
	surface.mesh = _box if is_close else _quad
	surface.layers = 1 << (FIRST_LAYER + viewer)
	var shape := Basis.from_scale(Vector3(size.x, size.y, 1.0))
	surface.global_transform = portal.global_transform * Transform3D(shape, Vector3(0.0, size.y / 2.0, -0.5 if is_close else 0.0))
	var material: ShaderMaterial = surface.material_override
	if material.shader != _shaders[int(is_close)]:
		material.shader = _shaders[int(is_close)]
	material.set_shader_parameter("picture", _viewports[view].get_texture())
	material.set_shader_parameter("to_picture", camera.get_camera_projection() * Projection(camera.global_transform.affine_inverse() * jump))
