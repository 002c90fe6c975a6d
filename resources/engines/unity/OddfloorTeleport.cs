using UnityEngine;

namespace Oddfloor
{
    /// <summary>A plane that acts on whatever crosses it along this object's forward axis.</summary>
    public class OddfloorTeleport : MonoBehaviour
    {
        public string seam;
        public string seamKind;
        public string side;

        /// <summary>Where this object's origin lands, and the way that it then faces.</summary>
        public Transform to;

        public int lapSet;
        /// <summary>0 outside an illusion space.</summary>
        public int lapAdd;
        public int lapOut;
        /// <summary>In a loop that is a test: for each lap count, the next. Otherwise empty.</summary>
        public int[] lapNext;
    }
}
