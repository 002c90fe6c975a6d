using System;
using UnityEngine;

namespace Oddfloor
{
    /// <summary>What the manifest says of a level, a marker or a locked door.</summary>
    public class OddfloorData : MonoBehaviour
    {
        [Serializable]
        public struct Property
        {
            public string name;
            public string value;
        }

        public string id;
        public string kind;
        public string room;
        public Property[] properties;

        /// <summary>Null if there is no such property.</summary>
        public string Get(string propertyName)
        {
            return Array.Find(properties, property => property.name == propertyName).value;
        }
    }
}
