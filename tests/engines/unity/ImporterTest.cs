using System;
using System.IO;
using System.Linq;
using System.Reflection;
using Newtonsoft.Json.Linq;
using Oddfloor;
using UnityEditor.AssetImporters;
using UnityEngine;
using UnityEngine.Rendering;

static class ImporterTest
{
    static void Expect(bool holds, string what)
    {
        if (!holds) throw new InvalidOperationException("Not so: " + what);
    }

    static bool Near(Vector3 a, Vector3 b) => Math.Abs(a.x - b.x) + Math.Abs(a.y - b.y) + Math.Abs(a.z - b.z) < 1e-3;

    // West, up and south, as glTFast has them.
    static Vector3 InUnity(double east, double north, double up) => new Vector3((float)-east, (float)up, (float)-north);
    static Vector3 InUnity(JToken at) => InUnity((double)at[0], (double)at[1], (double)at[2]);

    static Vector3 Heading(JToken entry)
    {
        double yaw = (double)entry["yaw"] * Math.PI / 180, pitch = ((double?)entry["pitch"] ?? 0) * Math.PI / 180;
        return InUnity(Math.Cos(yaw) * Math.Cos(pitch), Math.Sin(yaw) * Math.Cos(pitch), Math.Sin(pitch));
    }

    // Below a group, as the recess of a portal is a group with the name of its trigger.
    static GameObject Named(string id) =>
        GameObject.all.Single(one => one.name == id.Replace('/', '_') && one.transform.parent?.parent != null);

    static void ExpectANewPipelineToImportAgain(AssetImportContext context)
    {
        typeof(OddlevelImporter).GetMethods(BindingFlags.Static | BindingFlags.NonPublic)
            .Single(one => one.IsDefined(typeof(UnityEditor.InitializeOnLoadMethodAttribute))).Invoke(null, null);
        var before = UnityEditor.AssetDatabase.registered[context.customDependency];
        GraphicsSettings.currentRenderPipeline = new RenderPipelineAsset();
        RenderPipelineManager.activeRenderPipelineTypeChanged();
        Expect(UnityEditor.AssetDatabase.registered[context.customDependency] != before, "a level depends on the render pipeline");
    }

    static void Main(string[] arguments)
    {
        var manifest = JObject.Parse(File.ReadAllText(arguments[0]));
        var context = new AssetImportContext { assetPath = arguments[0] };
        new OddlevelImporter().OnImportAsset(context);
        Expect(context.mainObject.name == "floor \"13\" <\\_> этаж", "the level has its name");
        Expect(GameObject.all.All(one => one.name.StartsWith("/Game/") || !one.name.Contains("/")), "Transform.Find can find everything");
        Expect(GameObject.all.Where(one => one.prefab != null).All(one => one.transform.localScale.x == 100), "assets keep their roots");
        ExpectANewPipelineToImportAgain(context);

        foreach (var marker in manifest["markers"])
        {
            var item = Named((string)marker["id"]);
            Expect(Near(item.transform.position, InUnity(marker["position"])), "a marker is in its place");
            Expect(Near(item.transform.forward, Heading(marker)), "a marker faces its way");
        }
        var guards = GameObject.all.Where(one => one.prefab == "/Game/Kit/BP_Guard").ToList();
        Expect(guards.Count >= 2 && guards.All(one => one.transform.parent.parent.gameObject.GetComponent<OddfloorData>().Get("range") == "melee"), "enemies have prefabs and properties");

        var drawers = manifest["pieces"].Where(one => (string)one["asset"] == "/Game/Kit/BP_Drawer").ToList();
        Expect(drawers.Any(), "there are drawers");
        foreach (var piece in drawers)
        {
            var item = Named((string)piece["id"]).transform;
            Expect(Near(item.position, InUnity(piece["placement"]["position"])), "a piece is in its place");
            Expect(Near(item.rotation * InUnity(1, 0, 0), Heading(piece["placement"])), "a piece's front is the starter kit's");
            Expect(Near(item.localScale, new Vector3(1, 3, 2)), "a piece's height is along Y");
        }

        var boxes = GameObject.all.Where(one => one.isStatic).ToList();
        Expect(boxes.Count == manifest["greybox"].Count() && boxes.All(one => one.GetComponent<BoxCollider>() != null), "all greybox collides");
        Expect(manifest["greybox"].Any(one => (double)one["pitch"] > 30), "there are ramps");
        Expect(boxes.Zip(manifest["greybox"], (box, entry) => Near(box.transform.forward, Heading(entry)) &&
                                                              box.transform.localScale.z == (float)entry["size"][0] &&
                                                              (box.GetComponent<MeshRenderer>() == null) == ((string)entry["colour"] == null)).All(right => right),
               "ramps climb their way, and boxes under assets are unseen");

        var red = Named("portal_1/red");
        var blue = Named("portal_1/blue").transform;
        var to = red.GetComponent<OddfloorTeleport>().to;
        Expect(red.GetComponent<BoxCollider>().isTrigger && Near(red.GetComponent<BoxCollider>().size, new Vector3(2, 2.2f, 1)), "a portal fills its doorway");
        Expect(Near(to.position, blue.position) && Near(to.forward, blue.rotation * new Vector3(0, 0, -1)), "a portal leads out of the other");
        Expect(Named("loop_1/illusion_blue").GetComponent<OddfloorTeleport>().lapAdd == -1, "laps are counted");
        Expect(Named((string)manifest["locks"][0]["id"]).GetComponent<OddfloorData>().Get("lock") == (string)manifest["locks"][0]["lock"], "a door has its lock");
    }
}
