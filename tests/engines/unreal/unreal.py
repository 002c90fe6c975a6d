"""The little of Unreal's Python API that the import script uses. It records, and refuses any other call."""

import contextlib
import itertools
from collections import namedtuple
from types import SimpleNamespace

Vector = namedtuple("Vector", "x y z")
Transform = namedtuple("Transform", "translation rotation scale3d")
LinearColor = namedtuple("LinearColor", "r g b a")
Name = str
ComponentMobility = SimpleNamespace(MOVABLE="movable")
LightUnits = SimpleNamespace(CANDELAS="candelas")
AddNewSubobjectParams = SimpleNamespace

level = []
missing = set()
materials = set()
unspawnable = set()
numbers = itertools.count()


def Rotator(*, roll, pitch, yaw):
    return SimpleNamespace(roll=roll, pitch=pitch, yaw=yaw)


class Recorder:
    setters = ()

    def __init__(self):
        self.values = {}

    def __getattr__(self, name):
        if not name.startswith("set_") or name[4:] not in self.setters:
            raise AttributeError(name)
        return lambda value, *rest: self.values.update({name[4:]: (value, *rest) if rest else value})

    def modify(self):
        pass


class Material(Recorder):
    setters = ("vector_parameter_value",)


class BoxComponent(Recorder):
    setters = ("box_extent",)


class StaticMeshComponent(Recorder):
    setters = ("static_mesh", "collision_profile_name", "visibility")


class InstancedStaticMeshComponent(StaticMeshComponent):
    def __init__(self):
        super().__init__()
        self.instances = []

    def clear_instances(self):
        self.instances = []

    def add_instances(self, transforms, should_return_indices):
        self.instances += transforms

    def create_dynamic_material_instance(self, index, material):
        return Material()


class PointLightComponent(Recorder):
    setters = ("mobility", "intensity_units", "intensity", "light_color", "attenuation_radius", "cast_shadows")


class Actor(Recorder):
    setters = ("actor_label", "folder_path", "actor_enable_collision")

    def __init__(self):
        super().__init__()
        self.name = f"Actor_{next(numbers)}"
        self.tags = []
        self.components = []
        self.asset = None
        self.is_spatially_loaded = True
        level.append(self)

    def get_name(self):
        return self.name

    def set_actor_transform(self, transform, sweep, teleport):
        self.transform = transform

    def set_editor_property(self, name, value):
        assert name in ("tags", "is_spatially_loaded")
        setattr(self, name, value)

    def get_editor_property(self, name):
        assert name == "is_spatially_loaded"
        return self.is_spatially_loaded

    def get_component_by_class(self, kind):
        return next((one for one in self.components if isinstance(one, kind)), None)


class PlayerStart(Actor):
    pass


class TargetPoint(Actor):
    pass


class TriggerBox(Actor):
    def __init__(self):
        super().__init__()
        self.components = [BoxComponent()]


class PointLight(Actor):
    def __init__(self):
        super().__init__()
        self.point_light_component = PointLightComponent()


StaticMesh = namedtuple("StaticMesh", "path")
Blueprint = namedtuple("Blueprint", "path")


class SkeletalMesh:
    pass


def load_asset(path):
    if path in materials:
        return Material()
    return None if path in missing else Blueprint(path) if "/BP_" in path else StaticMesh(path)


class EditorActorSubsystem:
    def get_all_level_actors(self):
        """As under World Partition, with no region loaded."""
        return [actor for actor in level if not actor.is_spatially_loaded]

    def spawn_actor_from_class(self, actor_class, location):
        return actor_class()

    def spawn_actor_from_object(self, asset, location):
        if asset.path in unspawnable:
            return None
        actor = Actor()
        actor.asset = asset.path
        if isinstance(asset, StaticMesh):
            actor.static_mesh_component = StaticMeshComponent()
        return actor

    def destroy_actor(self, actor):
        level.remove(actor)


class SubobjectDataSubsystem:
    def k2_gather_subobject_data_for_instance(self, actor):
        return [actor]

    def add_new_subobject(self, params):
        params.parent_handle.components.append(params.new_class())


def get_editor_subsystem(kind):
    assert kind is EditorActorSubsystem
    return kind()


def get_engine_subsystem(kind):
    assert kind is SubobjectDataSubsystem
    return kind()


def ScopedEditorTransaction(title):
    return contextlib.nullcontext()


def log(text):
    pass
