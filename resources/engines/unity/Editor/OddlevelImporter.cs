using System.Collections.Generic;
using System.IO;
using System.Linq;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;
using UnityEngine.Rendering;

namespace Oddfloor
{
    /// <summary>Makes a prefab of an Oddfloor level manifest. It needs the package com.unity.nuget.newtonsoft-json.</summary>
    [ScriptedImporter(2, "oddlevel", 2000)]
    public class OddlevelImporter : ScriptedImporter
    {
        public bool addLights = true;

        const string PipelineDependency = "Oddfloor/RenderPipeline";

        AssetImportContext context;
        Transform root;
        Dictionary<string, Transform> groups, folders;
        Dictionary<string, Material> materials;

        /// <summary>The greybox has copies of the pipeline's default material, so a new pipeline needs a new import.</summary>
        [InitializeOnLoadMethod]
        static void WatchPipeline()
        {
            RenderPipelineManager.activeRenderPipelineTypeChanged += () =>
            {
                RegisterPipeline();
                AssetDatabase.Refresh();
            };
            if (!AssetDatabase.IsAssetImportWorkerProcess()) RegisterPipeline();
        }

        static void RegisterPipeline()
        {
            var pipeline = GraphicsSettings.currentRenderPipeline;
            AssetDatabase.RegisterCustomDependency(PipelineDependency, Hash128.Compute(pipeline == null ? "" : pipeline.GetType().FullName));
        }

        public override void OnImportAsset(AssetImportContext ctx)
        {
            ctx.DependsOnCustomDependency(PipelineDependency);
            // Left to itself, the parser rewrites text that looks like a date.
            var settings = new JsonSerializerSettings { DateParseHandling = DateParseHandling.None };
            var manifest = JsonConvert.DeserializeObject<JObject>(File.ReadAllText(ctx.assetPath), settings);
            if ((string)manifest["format"] != "oddfloor-level" || (int?)manifest["version"] != 1)
            {
                ctx.LogImportError(ctx.assetPath + " is not an Oddfloor level manifest of version 1.");
                return;
            }
            context = ctx;
            root = new GameObject(NameOf((string)manifest["level"])).transform;
            folders = new Dictionary<string, Transform>();
            groups = new Dictionary<string, Transform>();
            materials = new Dictionary<string, Material>();
            AddData(root, (string)manifest["hash"], "level", null, (JObject)manifest["properties"]);

            foreach (var piece in manifest["pieces"]) AddModel(piece, (string)piece["group"]);
            foreach (var room in manifest["rooms"]) AddModel(room, (string)room["id"]);
            foreach (var box in manifest["greybox"]) AddBox(box);
            foreach (var marker in manifest["markers"]) AddMarker(marker, manifest["patrols"]);
            foreach (var teleport in manifest["teleports"]) AddTeleport(teleport);
            foreach (var door in manifest["locks"]) AddLock(door);
            if (addLights) foreach (var lamp in manifest["lights"]) AddLight(lamp);
            ctx.AddObjectToAsset("level", root.gameObject);
            ctx.SetMainObject(root.gameObject);
        }

        /// <summary>From east, north and up, as glTFast would import the level's .glb: X runs west and Z south.</summary>
        static Vector3 Position(JToken at) => new Vector3(-(float)at[0], (float)at[2], -(float)at[1]);

        /// <summary>Turns an object's forward axis to a yaw of the manifest.</summary>
        static Quaternion Facing(float yaw, float pitch = 0) => Quaternion.Euler(-pitch, -90 - yaw, 0);

        /// <summary>From depth, width and height, for an object that Facing has turned.</summary>
        static Vector3 Size(JToken size) => new Vector3((float)size[1], (float)size[2], (float)size[0]);

        /// <summary>Transform.Find takes a slash for a step down.</summary>
        static string NameOf(string id) => id.Replace('/', '_');

        static Transform Place(GameObject item, string id, Transform parent, JToken at, Quaternion rotation)
        {
            item.name = NameOf(id);
            item.transform.SetPositionAndRotation(Position(at), rotation);
            item.transform.SetParent(parent, true);
            return item.transform;
        }

        static void AddData(Transform item, string id, string kind, string room, JObject properties)
        {
            var data = item.gameObject.AddComponent<OddfloorData>();
            data.id = id;
            data.kind = kind;
            data.room = room;
            data.properties = properties.Properties()
                .Select(one => new OddfloorData.Property { name = one.Name, value = (string)one.Value }).ToArray();
        }

        static BoxCollider AddUprightCollider(Transform item, JToken size)
        {
            var box = item.gameObject.AddComponent<BoxCollider>();
            box.size = Size(size);
            box.center = new Vector3(0, box.size.y / 2, 0);
            return box;
        }

        static Color ColourOf(string text)
        {
            Color colour;
            ColorUtility.TryParseHtmlString(text, out colour);
            return colour;
        }

        Transform ChildOfRoot(Dictionary<string, Transform> known, string id, string name)
        {
            if (!known.ContainsKey(id)) (known[id] = new GameObject(NameOf(name)).transform).SetParent(root, false);
            return known[id];
        }

        Transform Folder(string name) => ChildOfRoot(folders, name, name);

        /// <summary>Of a room, whose id may be the name of a folder.</summary>
        Transform Group(string id) =>
            ChildOfRoot(groups, id, new[] { "Markers", "Teleports", "Locks", "Lights" }.Contains(id) ? id + " (room)" : id);

        /// <summary>Null if the entry has no asset, or the project lacks it. Otherwise an empty object with the asset
        /// under it, as the asset's own root may convert its axes and units.</summary>
        GameObject Instance(JToken entry)
        {
            var path = (string)entry["asset"];
            if (path == null) return null;
            context.DependsOnArtifact(path);
            var prefab = AssetDatabase.LoadAssetAtPath<GameObject>(path);
            if (prefab == null)
            {
                context.LogImportError("The kit names " + path + ", which this project does not have.");
                return null;
            }
            var holder = new GameObject();
            Instantiate(prefab, holder.transform, false).name = prefab.name;
            return holder;
        }

        /// <summary>Pieces and prefabs keep the axes of the starter kit.</summary>
        void AddModel(JToken entry, string group)
        {
            var item = Instance(entry);
            if (item == null) return;
            var placement = entry["placement"];
            var scale = placement["scale"];
            Place(item, (string)entry["id"], Group(group), placement["position"], Quaternion.Euler(0, -(float)placement["yaw"], 0))
                .localScale = new Vector3((float)scale[0], (float)scale[2], (float)scale[1]);
        }

        Transform AddFacing(JToken entry, string folder)
        {
            var item = Place(new GameObject(), (string)entry["id"], Folder(folder), entry["position"], Facing((float)entry["yaw"]));
            var asset = Instance(entry);
            var placement = entry["placement"];
            if (asset != null)
                Place(asset, "asset", item, placement["position"], Facing((float)placement["yaw"])).localScale = Size(placement["scale"]);
            return item;
        }

        void AddBox(JToken box)
        {
            var colour = (string)box["colour"];
            var item = colour == null ? new GameObject("", typeof(BoxCollider)) : GameObject.CreatePrimitive(PrimitiveType.Cube);
            item.isStatic = true;
            Place(item, "box " + box["position"].ToString(Formatting.None), Group((string)box["group"]), box["position"],
                Facing((float)box["yaw"], (float)box["pitch"])).localScale = Size(box["size"]);
            if (colour == null) return;
            var shown = item.GetComponent<MeshRenderer>();
            if (!materials.ContainsKey(colour))
            {
                materials[colour] = new Material(shown.sharedMaterial) { name = colour, color = ColourOf(colour) };
                context.AddObjectToAsset(colour, materials[colour]);
            }
            shown.sharedMaterial = materials[colour];
        }

        void AddMarker(JToken marker, JToken patrols)
        {
            var id = (string)marker["id"];
            var properties = (JObject)marker["properties"];
            foreach (var patrol in patrols.Where(one => (string)one["guard"] == id))
                properties["patrol"] = string.Join(",", patrol["waypoints"].Values<string>());
            AddData(AddFacing(marker, "Markers"), id, (string)marker["kind"], (string)marker["room"], properties);
        }

        void AddTeleport(JToken entry)
        {
            var item = AddFacing(entry, "Teleports");
            AddUprightCollider(item, entry["size"]).isTrigger = true;
            var teleport = item.gameObject.AddComponent<OddfloorTeleport>();
            teleport.seam = (string)entry["seam"];
            teleport.seamKind = (string)entry["seam_kind"];
            teleport.side = (string)entry["side"];
            teleport.to = Place(new GameObject(), "to", item, entry["to"], Facing((float)entry["yaw"] + (float)entry["turn"]));
            teleport.lapSet = (int?)entry["lap_set"] ?? 0;
            teleport.lapAdd = (int?)entry["lap_add"] ?? 0;
            teleport.lapOut = (int?)entry["lap_out"] ?? 0;
            teleport.lapNext = (entry["lap_next"] as JArray ?? new JArray()).Select(count => (int)count).ToArray();
        }

        void AddLock(JToken door)
        {
            var item = AddFacing(door, "Locks");
            var latch = new JObject(new JProperty("lock", (string)door["lock"] ?? ""));
            if (door["locks"] != null && door["locks"].Count() > 1)
                latch.Add(new JProperty("locks", string.Join(",", door["locks"].Select(name => (string)name).ToArray())));
            if (((string)door["opens_from"] ?? "either") != "either") latch.Add(new JProperty("opens_from", (string)door["opens_from"]));
            foreach (var flag in new[] { "one_way", "secret" })
                if (door[flag] != null && (bool)door[flag]) latch.Add(new JProperty(flag, true));
            AddData(item, (string)door["id"], "locked_door", null, latch);
            if ((string)door["asset"] == null && door["hidden"] == null)
            {
                var slab = Place(GameObject.CreatePrimitive(PrimitiveType.Cube), "greybox", item, door["position"], item.rotation);
                slab.localScale = Size(door["size"]);
                slab.localPosition = new Vector3(0, slab.localScale.y / 2, 0);
            }
            else if ((bool?)door.SelectToken("placement.own_collision") != true)
            {
                AddUprightCollider(item, door["size"]);
            }
        }

        void AddLight(JToken lamp)
        {
            var item = Place(new GameObject(), (string)lamp["id"], Folder("Lights"), lamp["position"], Quaternion.identity);
            var light = item.gameObject.AddComponent<Light>();
            light.type = LightType.Point;
            light.range = (float)lamp["range"];
            light.color = ColourOf((string)lamp["colour"]);
            light.intensity = 0.6f;
        }
    }
}
