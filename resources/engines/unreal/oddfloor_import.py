"""Builds an Oddfloor level manifest in the level that is open in the Unreal Editor.

In the Output Log's command line:   py "D:/Game/Scripts/oddfloor_import.py" "D:/Levels/floor.json"

Importing again moves, adds and removes the actors of that Oddfloor level, and no others.
"""

from __future__ import annotations

import hashlib
import json
import sys
from typing import Any, Callable, Dict, NamedTuple, Sequence

import unreal

Entry = Dict[str, Any]

CUBE = "/Engine/BasicShapes/Cube"
CUBE_MATERIAL = "/Engine/BasicShapes/BasicShapeMaterial"
TAG = "oddfloor."
PLAYER_START_HEIGHT = 0.95
CANDELAS = 2.0


def to_location(position: Sequence[float], lift: float = 0.0) -> Any:
    """From metres east, north and up to Unreal's centimetres, whose Y runs south."""
    return unreal.Vector(100.0 * position[0], -100.0 * position[1], 100.0 * (position[2] + lift))


def to_transform(entry: Entry, scale: Sequence[float] = (1, 1, 1), lift: float = 0.0) -> Any:
    rotation = unreal.Rotator(roll=0.0, pitch=entry.get("pitch", 0), yaw=-entry.get("yaw", 0))
    return unreal.Transform(to_location(entry["position"], lift), rotation, unreal.Vector(*scale))


def to_colour(text: str) -> Any:
    return unreal.LinearColor(*[(part / 255.0) ** 2.2 for part in bytes.fromhex(text[1:])], 1.0)


def digest(*parts: str) -> str:
    """Tags are short and ignore letter case, which ids do not."""
    return hashlib.sha1(json.dumps(parts).encode()).hexdigest()[:16]


def load_assets(manifest: Entry) -> dict[str, Any]:
    """Fails before anything is changed."""
    paths = {entry["asset"] for key in ("pieces", "rooms", "markers", "teleports", "locks") for entry in manifest[key]}
    assets = {path: unreal.load_asset(path) for path in (paths - {None}) | {CUBE, CUBE_MATERIAL}}
    missing = sorted(path for path, asset in assets.items() if asset is None)
    if missing:
        raise ValueError("The kit names assets that this project does not have: " + ", ".join(missing))
    placeable = (unreal.StaticMesh, unreal.SkeletalMesh, unreal.Blueprint)
    unfit = sorted(f"{path} is a {type(assets[path]).__name__}" for path in paths - {None}
                   if not isinstance(assets[path], placeable))
    if unfit:
        raise ValueError("A kit's assets must be meshes or Blueprints, but " + ", ".join(unfit))
    return assets


class Wish(NamedTuple):
    """An actor that the level is to have."""

    folder: str
    name: str
    source: Any  # A class, or the path of an asset.
    transform: Any
    data: Entry = {}
    set_up: Callable[[Any], Any] = lambda actor: None

    def key_tag(self) -> str:
        source = self.source if isinstance(self.source, str) else self.source.__name__
        return TAG + "key=" + digest(self.folder, self.name, source)


def instances_of(actor: Any) -> Any:
    if actor.get_component_by_class(unreal.InstancedStaticMeshComponent) is None:
        subobjects = unreal.get_engine_subsystem(unreal.SubobjectDataSubsystem)
        root = subobjects.k2_gather_subobject_data_for_instance(actor)[0]
        subobjects.add_new_subobject(
            unreal.AddNewSubobjectParams(parent_handle=root, new_class=unreal.InstancedStaticMeshComponent)
        )
    return actor.get_component_by_class(unreal.InstancedStaticMeshComponent)


class Plan:
    """What a manifest asks for. Making it changes nothing."""

    def __init__(self, manifest: Entry, assets: dict[str, Any]) -> None:
        self.assets = assets
        self.wishes: list[Wish] = []
        self.add_pieces(manifest["pieces"])
        self.add_greybox(manifest["greybox"])
        for room in manifest["rooms"]:
            self.add_asset("Rooms", room, {})
        for lamp in manifest["lights"]:
            self.add_light(lamp)
        patrols = {patrol["guard"]: ",".join(patrol["waypoints"]) for patrol in manifest["patrols"]}
        for marker in manifest["markers"]:
            self.add_marker(marker, patrols.get(marker["id"]))
        for trigger in manifest["teleports"]:
            self.add_teleport(trigger)
        for door in manifest["locks"]:
            self.add_lock(door)

    def add_instances(self, name: str, mesh: str, transforms: list[Any], collides: bool, visible: bool = True,
                      colour: str | None = None) -> None:
        def set_up(actor: Any) -> None:
            component = instances_of(actor)
            component.modify()
            component.set_static_mesh(self.assets[mesh])
            component.set_collision_profile_name("BlockAll" if collides else "NoCollision")
            component.set_visibility(visible)
            component.clear_instances()
            component.add_instances(transforms, False)
            if colour:
                material = component.create_dynamic_material_instance(0, self.assets[CUBE_MATERIAL])
                material.set_vector_parameter_value("Color", to_colour(colour))

        self.wishes.append(Wish("Geometry", name, unreal.Actor, to_transform({"position": (0, 0, 0)}), {}, set_up))

    def add_asset(self, folder: str, entry: Entry, data: Entry) -> None:
        if entry["asset"] is None:
            return
        placement = entry["placement"]

        def set_up(actor: Any) -> None:
            if isinstance(self.assets[entry["asset"]], unreal.StaticMesh):
                actor.set_actor_enable_collision(placement["own_collision"])

        transform = to_transform(placement, placement["scale"])
        self.wishes.append(Wish(folder, entry["id"] + "/asset", entry["asset"], transform, data, set_up))

    def add_pieces(self, pieces: list[Entry]) -> None:
        batches: dict[tuple[str, bool], list[Any]] = {}
        for piece in pieces:
            if isinstance(self.assets.get(piece["asset"]), unreal.StaticMesh):
                placement = piece["placement"]
                batch = batches.setdefault((piece["asset"], placement["own_collision"]), [])
                batch.append(to_transform(placement, placement["scale"]))
            else:
                self.add_asset("Pieces", piece, {})
        for (mesh, collides), transforms in batches.items():
            self.add_instances(mesh + (" solid" if collides else ""), mesh, transforms, collides)

    def add_greybox(self, boxes: list[Entry]) -> None:
        batches: dict[str | None, list[Any]] = {}
        for box in boxes:
            # The engine's cube is a metre wide, with its origin in its middle.
            batches.setdefault(box["colour"], []).append(to_transform(box, box["size"]))
        for colour, transforms in batches.items():
            name = f"greybox {colour}" if colour else "collision"
            self.add_instances(name, CUBE, transforms, True, colour is not None, colour)

    def add_light(self, lamp: Entry) -> None:
        def set_up(actor: Any) -> None:
            light = actor.point_light_component
            light.set_mobility(unreal.ComponentMobility.MOVABLE)
            light.set_intensity_units(unreal.LightUnits.CANDELAS)
            light.set_intensity(CANDELAS)
            light.set_light_color(to_colour(lamp["colour"]))
            light.set_attenuation_radius(100.0 * lamp["range"])
            light.set_cast_shadows(False)

        self.wishes.append(Wish("Lights", lamp["id"], unreal.PointLight, to_transform(lamp), {}, set_up))

    def add_marker(self, marker: Entry, patrol: str | None) -> None:
        data = {"kind": marker["kind"], "room": marker["room"], "patrol": patrol}
        data.update({"property." + key: value for key, value in marker["properties"].items()})
        is_start = marker["kind"] == "start"
        source = unreal.PlayerStart if is_start else unreal.TargetPoint
        transform = to_transform(marker, lift=PLAYER_START_HEIGHT if is_start else 0.0)
        self.wishes.append(Wish("Markers", marker["id"], source, transform, data))
        self.add_asset("Markers", marker, data)

    def add_teleport(self, trigger: Entry) -> None:
        half = [length / 2.0 for length in trigger["size"]]
        to = to_location(trigger["to"], half[2])
        data = {key: trigger[key] for key in ("seam", "seam_kind", "side", "lap_set", "lap_add", "lap_out")}
        if trigger.get("lap_next"):
            data["lap_next"] = ",".join(str(count) for count in trigger["lap_next"])
        data.update(to=f"X={to.x:.1f} Y={to.y:.1f} Z={to.z:.1f}", turn=-trigger["turn"] % 360)

        def set_up(actor: Any) -> None:
            box = actor.get_component_by_class(unreal.BoxComponent)
            box.set_box_extent(unreal.Vector(*[100.0 * length for length in half]))

        transform = to_transform(trigger, lift=half[2])
        self.wishes.append(Wish("Teleports", trigger["id"], unreal.TriggerBox, transform, data, set_up))
        self.add_asset("Teleports", trigger, data)

    def add_lock(self, door: Entry) -> None:
        data = {"lock": door["lock"] or ""}
        if len(door.get("locks", [])) > 1:
            data["locks"] = ",".join(door["locks"])
        if door.get("opens_from", "either") != "either":
            data["opens_from"] = door["opens_from"]
        data.update({flag: True for flag in ("one_way", "secret") if door.get(flag)})
        self.add_asset("Locks", door, data)
        if door.get("placement", {}).get("own_collision"):
            return
        transform = to_transform(door, door["size"], door["size"][2] / 2.0)
        visible = door["asset"] is None and not door.get("hidden")
        self.wishes.append(Wish("Locks", door["id"], CUBE, transform, data,
                                lambda slab: slab.static_mesh_component.set_visibility(visible)))


class Importer:
    def __init__(self, manifest: Entry) -> None:
        self.level: str = manifest["level"]
        self.assets = load_assets(manifest)
        self.wishes = Plan(manifest, self.assets).wishes
        self.editor = unreal.get_editor_subsystem(unreal.EditorActorSubsystem)
        self.earlier: dict[str, Any] = {}
        for actor in self.editor.get_all_level_actors():
            tags = {str(tag) for tag in actor.tags}
            # A copy has the tags of its original under another name, and is the designer's.
            if self.owner_tag(actor) in tags:
                self.earlier.update({tag: actor for tag in tags if tag.startswith(TAG + "key=")})

    def owner_tag(self, actor: Any) -> str:
        return TAG + "owner=" + digest(self.level, actor.get_name())

    def spawn(self, wish: Wish) -> Any:
        if isinstance(wish.source, str):
            return self.editor.spawn_actor_from_object(self.assets[wish.source], wish.transform.translation)
        return self.editor.spawn_actor_from_class(wish.source, wish.transform.translation)

    def spawn_new(self) -> dict[str, Any]:
        """All of the actors that no earlier import made, or none."""
        new: dict[str, Any] = {}
        for wish in self.wishes:
            if wish.key_tag() in self.earlier:
                continue
            actor = self.spawn(wish)
            if actor is None:
                for spawned in new.values():
                    self.editor.destroy_actor(spawned)
                raise ValueError(f"Unreal could not make an actor of {wish.source} for {wish.name}.")
            actor.set_actor_label(wish.name)
            actor.set_folder_path("Oddfloor/" + self.level.replace("/", "_") + "/" + wish.folder)
            new[wish.key_tag()] = actor
        return new

    def update(self, actor: Any, wish: Wish) -> None:
        actor.modify()
        actor.set_actor_transform(wish.transform, False, True)
        # Under World Partition the next import would not see an actor that is not loaded, and would make it again.
        if actor.get_editor_property("is_spatially_loaded"):
            actor.set_editor_property("is_spatially_loaded", False)
        values = {"id": wish.name, **wish.data}
        ours = [f"{TAG}{field}={value}"[:1000] for field, value in values.items() if value is not None]
        theirs = [tag for tag in actor.tags if not str(tag).startswith(TAG)]
        ours = [self.owner_tag(actor), wish.key_tag()] + ours
        actor.set_editor_property("tags", theirs + [unreal.Name(tag) for tag in ours])
        wish.set_up(actor)

    def run(self) -> None:
        with unreal.ScopedEditorTransaction("Import Oddfloor level"):
            actors = {**self.earlier, **self.spawn_new()}
            for wish in self.wishes:
                self.update(actors.pop(wish.key_tag()), wish)
            for stale in actors.values():
                self.editor.destroy_actor(stale)


def import_level(path: str) -> None:
    with open(path, encoding="utf-8-sig") as file:
        manifest = json.load(file)
    if manifest.get("format") != "oddfloor-level" or manifest.get("version") != 1:
        raise ValueError(f"{path} is not an Oddfloor level manifest of version 1.")
    Importer(manifest).run()
    unreal.log(f"Imported {manifest['level']}, seed {manifest['seed']}, hash {manifest['hash']}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    import_level(sys.argv[1])
