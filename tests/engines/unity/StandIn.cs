// The little of Unity's API that the importer uses. Transforms keep their place in the world.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
    }

    public struct Quaternion
    {
        System.Numerics.Quaternion value;
        public static Quaternion identity => Euler(0, 0, 0);

        // Unity turns about Z, then X, then Y, as this does.
        public static Quaternion Euler(float x, float y, float z)
        {
            const float radians = (float)Math.PI / 180;
            return new Quaternion { value = System.Numerics.Quaternion.CreateFromYawPitchRoll(y * radians, x * radians, z * radians) };
        }

        public static Vector3 operator *(Quaternion turn, Vector3 v)
        {
            var turned = System.Numerics.Vector3.Transform(new System.Numerics.Vector3(v.x, v.y, v.z), turn.value);
            return new Vector3(turned.X, turned.Y, turned.Z);
        }
    }

    public struct Color { public string html; }

    public static class ColorUtility
    {
        public static bool TryParseHtmlString(string text, out Color colour) { colour.html = text; return true; }
    }

    public struct Hash128
    {
        public string source;
        public static Hash128 Compute(string text) => new Hash128 { source = text };
    }

    public enum PrimitiveType { Cube }
    public enum LightType { Spot, Point }

    public class Object
    {
        public string name;
        // Every prefab is as an FBX in centimetres comes in.
        public static GameObject Instantiate(GameObject prefab, Transform parent, bool worldPositionStays)
        {
            var copy = new GameObject { prefab = prefab.name };
            copy.transform.parent = parent;
            copy.transform.localScale = new Vector3(100, 100, 100);
            return copy;
        }
    }

    public class GameObject : Object
    {
        public static readonly List<GameObject> all = new List<GameObject>();
        readonly List<Component> components = new List<Component>();
        public readonly Transform transform;
        public bool isStatic;
        public string prefab;

        public GameObject(string name = "", params Type[] types)
        {
            this.name = name;
            transform = AddComponent<Transform>();
            components.AddRange(types.Select(Activator.CreateInstance).Cast<Component>());
            all.Add(this);
        }

        public static GameObject CreatePrimitive(PrimitiveType type) => new GameObject("Cube", typeof(BoxCollider), typeof(MeshRenderer));
        public T GetComponent<T>() => components.OfType<T>().FirstOrDefault();

        public T AddComponent<T>() where T : Component, new()
        {
            components.Add(new T { gameObject = this });
            return (T)components.Last();
        }
    }

    public class Component : Object { public GameObject gameObject; }
    public class MonoBehaviour : Component { }
    public class BoxCollider : Component { public Vector3 size, center; public bool isTrigger; }
    public class MeshRenderer : Component { public Material sharedMaterial; }
    public class Light : Component { public LightType type; public float range, intensity; public Color color; }
    public class Material : Object { public Color color; public Material(Material source) { } }

    public class Transform : Component
    {
        public Transform parent;
        public Vector3 position, localPosition, localScale = new Vector3(1, 1, 1);
        public Quaternion rotation = Quaternion.identity;
        public Vector3 forward => rotation * new Vector3(0, 0, 1);
        public void SetParent(Transform above, bool worldPositionStays) { parent = above; }
        public void SetPositionAndRotation(Vector3 at, Quaternion turn) { position = at; rotation = turn; }
    }
}

namespace UnityEngine.Rendering
{
    public class RenderPipelineAsset { }
    public static class GraphicsSettings { public static RenderPipelineAsset currentRenderPipeline; }
    public static class RenderPipelineManager { public static Action activeRenderPipelineTypeChanged; }
}

namespace UnityEditor
{
    public class InitializeOnLoadMethodAttribute : Attribute { }

    public static class AssetDatabase
    {
        public static readonly Dictionary<string, string> registered = new Dictionary<string, string>();
        public static void RegisterCustomDependency(string name, UnityEngine.Hash128 hash) { registered[name] = hash.source; }
        public static bool IsAssetImportWorkerProcess() => false;
        public static void Refresh() { }
        public static readonly HashSet<string> dependedOn = new HashSet<string>();

        public static T LoadAssetAtPath<T>(string path) where T : UnityEngine.Object
        {
            if (!dependedOn.Contains(path)) throw new InvalidOperationException(path + " is loaded before it is depended on");
            return new UnityEngine.GameObject(path) as T;
        }
    }
}

namespace UnityEditor.AssetImporters
{
    public class ScriptedImporterAttribute : Attribute
    {
        public ScriptedImporterAttribute(int version, string ext, int importQueueOffset) { }
    }

    public abstract class ScriptedImporter : UnityEngine.Object
    {
        public abstract void OnImportAsset(AssetImportContext ctx);
    }

    public class AssetImportContext
    {
        public readonly Dictionary<string, UnityEngine.Object> objects = new Dictionary<string, UnityEngine.Object>();
        public string assetPath;
        public UnityEngine.Object mainObject;
        public void AddObjectToAsset(string id, UnityEngine.Object item) => objects.Add(id, item);
        public void SetMainObject(UnityEngine.Object item) { mainObject = item; }
        public void DependsOnArtifact(string path) => AssetDatabase.dependedOn.Add(path);
        public string customDependency;
        public void DependsOnCustomDependency(string name) { customDependency = name; }
        public void LogImportError(string message) { throw new InvalidOperationException(message); }
    }
}
