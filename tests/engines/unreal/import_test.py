import json
import math
import os
import unittest

import oddfloor_import
import unreal


def actor(label):
    (found,) = [one for one in unreal.level if one.values.get("actor_label") == label]
    return found


def tag(owner, name):
    (found,) = [one.split("=", 1)[1] for one in owner.tags if one.startswith(f"oddfloor.{name}=")]
    return found


def ahead(transform):
    """Positive yaw turns Unreal's X towards its Y, and positive pitch raises it."""
    yaw, pitch = math.radians(transform.rotation.yaw), math.radians(transform.rotation.pitch)
    return (math.cos(yaw) * math.cos(pitch), math.sin(yaw) * math.cos(pitch), math.sin(pitch))


class Importing(unittest.TestCase):
    def setUp(self):
        unreal.level.clear()
        for paths in (unreal.missing, unreal.materials, unreal.unspawnable):
            paths.clear()
        with open(os.environ["MANIFEST"], encoding="utf-8") as file:
            self.manifest = json.load(file)
        oddfloor_import.import_level(os.environ["MANIFEST"])

    def import_again(self):
        oddfloor_import.Importer(self.manifest).run()

    def assert_near(self, actual, expected):
        self.assertLess(math.dist(actual, expected), 1e-3, f"{actual} is not {expected}")

    def test_north_is_minus_y_and_a_metre_is_100(self):
        north = oddfloor_import.to_transform({"position": [1, 2, 3], "yaw": 90})
        self.assertEqual(north.translation, (100, -200, 300))
        self.assert_near(ahead(north), (0, -1, 0))
        up_westwards = oddfloor_import.to_transform({"position": [0, 0, 0], "yaw": 180, "pitch": 45})
        self.assert_near(ahead(up_westwards), (-math.sqrt(0.5), 0, math.sqrt(0.5)))

    def test_the_player_starts_clear_of_the_floor(self):
        (start,) = [one for one in unreal.level if isinstance(one, unreal.PlayerStart)]
        (marker,) = [one for one in self.manifest["markers"] if one["kind"] == "start"]
        self.assert_near(start.transform.translation, (100 * marker["position"][0], -100 * marker["position"][1], 95))

    def test_meshes_are_instanced_over_unseen_collision(self):
        (walls,) = actor("/Game/Kit/SM_Wall").components
        self.assertEqual(len(walls.instances), sum(one["kind"] == "wall" and "placement" in one
                                                   for one in self.manifest["pieces"]))
        self.assertEqual(walls.values["collision_profile_name"], "NoCollision")
        self.assertFalse(actor("collision").components[0].values["visibility"])
        cubes = [one for owner in unreal.level for one in owner.components
                 if one.values.get("collision_profile_name") == "BlockAll"]
        self.assertEqual(sum(len(one.instances) for one in cubes), len(self.manifest["greybox"]))

    def test_blueprints_stand_for_pieces_rooms_markers_and_triggers(self):
        for name in ("Drawer", "Lift", "Guard", "Portal"):
            self.assertIn("/Game/Kit/BP_" + name, [one.asset for one in unreal.level])
        drawer = next(one for one in unreal.level if one.asset == "/Game/Kit/BP_Drawer")
        self.assertEqual(drawer.transform.scale3d, (1, 2, 3))
        self.assertEqual(drawer.transform.rotation.yaw % 90, 60)
        guard = next(one for one in unreal.level if one.asset == "/Game/Kit/BP_Guard")
        self.assertEqual(tag(guard, "property.range"), "melee")

    def test_a_portal_leads_out_of_the_other(self):
        red, blue = actor("portal_1/red"), actor("portal_1/blue")
        self.assert_near([float(part[2:]) for part in tag(red, "to").split()], blue.transform.translation)
        self.assertEqual((red.transform.rotation.yaw + int(tag(red, "turn")) - blue.transform.rotation.yaw) % 360, 180)
        self.assert_near(red.components[0].values["box_extent"], (50, 100, 110))
        self.assertEqual(tag(actor("loop_1/illusion_red"), "lap_add"), "1")

    def test_a_locked_door_fills_its_doorway(self):
        (door,) = self.manifest["locks"]
        self.assertEqual(list(actor(door["id"]).transform.scale3d), door["size"])
        self.assertEqual(tag(actor(door["id"]), "lock"), door["lock"])

    def test_importing_again_updates_by_id_and_spares_the_designers_work(self):
        own = unreal.Actor()
        copy = unreal.TargetPoint()
        kept, gone = self.manifest["markers"][-2:]
        copy.is_spatially_loaded = False
        copy.tags = list(actor(gone["id"]).tags)
        actor(kept["id"]).tags.append("mine")
        expected = [one for one in unreal.level if not one.values.get("actor_label", "").startswith(gone["id"])]
        walls = len(actor("/Game/Kit/SM_Wall").components[0].instances)
        self.manifest["markers"].remove(gone)
        kept["position"] = [7, 8, 0]
        self.import_again()
        self.assertEqual(unreal.level, expected)
        self.assertTrue(own in unreal.level and copy in unreal.level)
        self.assertEqual(actor(kept["id"]).transform.translation, (700, -800, 0))
        self.assertIn("mine", actor(kept["id"]).tags)
        self.assertEqual([len(one.instances) for one in actor("/Game/Kit/SM_Wall").components], [walls])

    def test_another_level_leaves_this_one_alone(self):
        before = len(unreal.level)
        self.manifest["level"] = "other"
        self.import_again()
        self.assertEqual(len(unreal.level), 2 * before)

    def test_a_missing_asset_changes_nothing(self):
        before = list(unreal.level)
        unreal.missing.add("/Game/Kit/BP_Guard")
        self.manifest["lights"] = []
        with self.assertRaisesRegex(ValueError, "BP_Guard"):
            self.import_again()
        self.assertEqual(unreal.level, before)

    def test_a_material_in_the_place_of_a_mesh_changes_nothing(self):
        before = list(unreal.level)
        unreal.materials.add("/Game/Kit/SM_Wall")
        with self.assertRaisesRegex(ValueError, "SM_Wall is a Material"):
            self.import_again()
        self.assertEqual(unreal.level, before)

    def test_a_blueprint_that_does_not_spawn_changes_nothing(self):
        before = [(one, one.transform) for one in unreal.level]
        unreal.unspawnable.add("/Game/Kit/BP_Widget")
        self.manifest["lights"][0]["id"] = "new"
        self.manifest["markers"][0]["position"] = [7, 8, 0]
        next(one for one in self.manifest["markers"] if one["asset"])["asset"] = "/Game/Kit/BP_Widget"
        with self.assertRaisesRegex(ValueError, "BP_Widget"):
            self.import_again()
        self.assertEqual([(one, one.transform) for one in unreal.level], before)


unittest.main()
