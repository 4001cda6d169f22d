package dev.halflight.kernel;

import jdk.incubator.vector.IntVector;

/**
 * How many lanes this JVM and CPU run well, and why. It is the only class that links to the vector module.
 *
 * @param lacksModule whether a JVM flag is all that stands between the user and vectors
 */
public record Hardware(int lanes, String reason, boolean lacksModule) {
    private static final String MODULE = "jdk.incubator.vector";

    public static Hardware detect() {
        Module vectors = ModuleLayer.boot().findModule(MODULE).orElse(null);
        if (vectors == null || !Hardware.class.getModule().canRead(vectors)) {
            return new Hardware(1, "the JVM was started without --add-modules " + MODULE, true);
        }
        // HotSpot calls itself an emulated client when it stops at C1.
        String mode = System.getProperty("java.vm.info", "");
        if (mode.contains("emulated-client") || mode.contains("interpreted mode")) {
            return new Hardware(1, "the JVM runs without its C2 compiler (" + mode + "), which vectors need", false);
        }
        int bits = Preferred.bits();
        int lanes = bits >= 128 ? Math.min(KernelBuilder.BLOCK, Integer.highestOneBit(bits) / Float.SIZE) : 1;
        return new Hardware(lanes, "this CPU has " + bits + "-bit vectors", false);
    }

    /** Loaded only once the module is known to be there. */
    private static final class Preferred {
        static int bits() {
            return IntVector.SPECIES_PREFERRED.vectorBitSize();
        }
    }
}
