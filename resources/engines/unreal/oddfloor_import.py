"""Builds an Oddfloor level manifest in the level that is open in the Unreal Editor.

In the Output Log's command line:   py "D:/Game/Scripts/oddfloor_import.py" "D:/Levels/floor.json"

Importing again moves, adds and removes the actors of that Oddfloor level, and no others.
"""

from __future__ import annotations

import hashlib
import json
import sys
from typing import Any, Dict, Sequence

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
    return assets


class Importer:
    def __init__(self, manifest: Entry) -> None:
        self.manifest = manifest
        self.assets = load_assets(manifest)
        self.editor = unreal.get_editor_subsystem(unreal.EditorActorSubsystem)
        self.stale: dict[str, Any] = {}
        for actor in self.editor.get_all_level_actors():
            tags = {str(tag) for tag in actor.tags}
            # A copy has the tags of its original under another name, and is the designer's.
            if self.owner_tag(actor) in tags:
                self.stale.update({tag: actor for tag in tags if tag.startswith(TAG + "key=")})

    def owner_tag(self, actor: Any) -> str:
        return TAG + "owner=" + digest(self.manifest["level"], actor.get_name())

    def actor(self, folder: str, name: str, source: Any, transform: Any, data: Entry | None = None) -> Any:
        """The actor of that name from the last import, or a new one from `source`: a class, or the path of an asset."""
        key = TAG + "key=" + digest(folder, name, source if isinstance(source, str) else source.__name__)
        actor = self.stale.pop(key, None)
        if actor is None:
            if isinstance(source, str):
                actor = self.editor.spawn_actor_from_object(self.assets[source], transform.translation)
            else:
                actor = self.editor.spawn_actor_from_class(source, transform.translation)
            actor.set_actor_label(name)
            actor.set_folder_path("Oddfloor/" + self.manifest["level"].replace("/", "_") + "/" + folder)
        actor.modify()
        actor.set_actor_transform(transform, False, True)
        values = {"id": name, **(data or {})}
        ours = [f"{TAG}{field}={value}"[:1000] for field, value in values.items() if value is not None]
        theirs = [tag for tag in actor.tags if not str(tag).startswith(TAG)]
        actor.set_editor_property("tags", theirs + [unreal.Name(tag) for tag in [self.owner_tag(actor), key] + ours])
        return actor

    def instances(self, name: str, mesh: str, transforms: list[Any], collides: bool) -> Any:
        actor = self.actor("Geometry", name, unreal.Actor, to_transform({"position": (0, 0, 0)}))
        component = actor.get_component_by_class(unreal.InstancedStaticMeshComponent)
        if component is None:
            subobjects = unreal.get_engine_subsystem(unreal.SubobjectDataSubsystem)
            root = subobjects.k2_gather_subobject_data_for_instance(actor)[0]
            subobjects.add_new_subobject(
                unreal.AddNewSubobjectParams(parent_handle=root, new_class=unreal.InstancedStaticMeshComponent)
            )
            component = actor.get_component_by_class(unreal.InstancedStaticMeshComponent)
        component.modify()
        component.set_static_mesh(self.assets[mesh])
        component.set_collision_profile_name("BlockAll" if collides else "NoCollision")
        component.clear_instances()
        component.add_instances(transforms, False)
        return component

    def add_asset(self, folder: str, entry: Entry, data: Entry | None = None) -> None:
        if entry["asset"] is None:
            return
        placement = entry["placement"]
        transform = to_transform(placement, placement["scale"])
        actor = self.actor(folder, entry["id"] + "/asset", entry["asset"], transform, data)
        if isinstance(self.assets[entry["asset"]], unreal.StaticMesh):
            actor.set_actor_enable_collision(placement["own_collision"])

    def add_pieces(self) -> None:
        batches: dict[tuple[str, bool], list[Any]] = {}
        for piece in self.manifest["pieces"]:
            if isinstance(self.assets.get(piece["asset"]), unreal.StaticMesh):
                placement = piece["placement"]
                batch = batches.setdefault((piece["asset"], placement["own_collision"]), [])
                batch.append(to_transform(placement, placement["scale"]))
            else:
                self.add_asset("Pieces", piece)
        for (mesh, collides), transforms in batches.items():
            self.instances(mesh + (" solid" if collides else ""), mesh, transforms, collides)
        for room in self.manifest["rooms"]:
            self.add_asset("Rooms", room)

    def add_greybox(self) -> None:
        batches: dict[str | None, list[Any]] = {}
        for box in self.manifest["greybox"]:
            # The engine's cube is a metre wide, with its origin in its middle.
            batches.setdefault(box["colour"], []).append(to_transform(box, box["size"]))
        for colour, transforms in batches.items():
            cubes = self.instances(f"greybox {colour}" if colour else "collision", CUBE, transforms, True)
            cubes.set_visibility(colour is not None)
            if colour:
                material = cubes.create_dynamic_material_instance(0, self.assets[CUBE_MATERIAL])
                material.set_vector_parameter_value("Color", to_colour(colour))

    def add_lights(self) -> None:
        for lamp in self.manifest["lights"]:
            light = self.actor("Lights", lamp["id"], unreal.PointLight, to_transform(lamp)).point_light_component
            light.set_mobility(unreal.ComponentMobility.MOVABLE)
            light.set_intensity_units(unreal.LightUnits.CANDELAS)
            light.set_intensity(CANDELAS)
            light.set_light_color(to_colour(lamp["colour"]))
            light.set_attenuation_radius(100.0 * lamp["range"])
            light.set_cast_shadows(False)

    def add_markers(self) -> None:
        patrols = {patrol["guard"]: ",".join(patrol["waypoints"]) for patrol in self.manifest["patrols"]}
        for marker in self.manifest["markers"]:
            data = {"kind": marker["kind"], "room": marker["room"], "patrol": patrols.get(marker["id"])}
            data.update({"property." + key: value for key, value in marker["properties"].items()})
            is_start = marker["kind"] == "start"
            transform = to_transform(marker, lift=PLAYER_START_HEIGHT if is_start else 0.0)
            self.actor("Markers", marker["id"], unreal.PlayerStart if is_start else unreal.TargetPoint, transform, data)
            self.add_asset("Markers", marker, data)

    def add_teleports(self) -> None:
        for trigger in self.manifest["teleports"]:
            half = [length / 2.0 for length in trigger["size"]]
            to = to_location(trigger["to"], half[2])
            data = {key: trigger[key] for key in ("seam", "seam_kind", "side", "lap_set", "lap_add", "lap_out")}
            data.update(to=f"X={to.x:.1f} Y={to.y:.1f} Z={to.z:.1f}", turn=-trigger["turn"] % 360)
            actor = self.actor("Teleports", trigger["id"], unreal.TriggerBox, to_transform(trigger, lift=half[2]), data)
            box = actor.get_component_by_class(unreal.BoxComponent)
            box.set_box_extent(unreal.Vector(*[100.0 * length for length in half]))
            self.add_asset("Teleports", trigger, data)

    def add_locks(self) -> None:
        for door in self.manifest["locks"]:
            data = {"lock": door["lock"]}
            self.add_asset("Locks", door, data)
            if not door.get("placement", {}).get("own_collision"):
                transform = to_transform(door, door["size"], door["size"][2] / 2.0)
                slab = self.actor("Locks", door["id"], CUBE, transform, data)
                slab.static_mesh_component.set_visibility(door["asset"] is None and not door.get("hidden"))

    def run(self) -> None:
        with unreal.ScopedEditorTransaction("Import Oddfloor level"):
            self.add_pieces()
            self.add_greybox()
            self.add_lights()
            self.add_markers()
            self.add_teleports()
            self.add_locks()
            for actor in self.stale.values():
                self.editor.destroy_actor(actor)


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
