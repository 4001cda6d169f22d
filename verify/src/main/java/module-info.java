import org.jspecify.annotations.NullMarked;

/** Properties that check the renderer on this JVM and CPU: start at {@link dev.halflight.verify.Suite}. */
@NullMarked
module dev.halflight.verify {
    requires transitive dev.halflight.core;
    requires dev.halflight.formats;
    requires dev.halflight.reference;
    requires java.logging;
    requires jdk.management;
    requires net.jqwik.api;
    requires org.junit.platform.launcher;
    requires org.opentest4j;

    exports dev.halflight.verify;

    // jqwik finds and calls the properties by reflection.
    opens dev.halflight.verify.harness;
    opens dev.halflight.verify.lighting;
    opens dev.halflight.verify.picture;
    opens dev.halflight.verify.raster;
    opens dev.halflight.verify.texture;
}
