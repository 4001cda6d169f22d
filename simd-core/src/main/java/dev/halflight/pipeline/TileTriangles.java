package dev.halflight.pipeline;

import dev.halflight.geometry.ClusterList;
import dev.halflight.geometry.Clusters;
import dev.halflight.geometry.Corners;
import dev.halflight.geometry.Pieces;
import dev.halflight.geometry.Placements;
import dev.halflight.geometry.View;
import dev.halflight.kernel.Channels;
import dev.halflight.kernel.Context;
import dev.halflight.kernel.Grow;
import dev.halflight.raster.Tags;
import dev.halflight.raster.Tile;
import dev.halflight.raster.TriangleCulling;
import dev.halflight.raster.TriangleSetup;
import dev.halflight.resolve.PlaneBuilder;
import dev.halflight.scene.ColorSpace;
import dev.halflight.shading.Binding;
import dev.halflight.shading.ShadingUnit;

/**
 * The triangles that reach one tile, in groups of up to 64: those that culling keeps of a cluster's own, or of a page of
 * its pieces. Only their vertices' numbers are stored: a group that shows is transformed again.
 */
final class TileTriangles {
    private static final int GROUP = Clusters.MAX_SIZE;
    private static final int OWN_TRIANGLES = -1;

    final TriangleSetup setup;

    private final DrawList draws;
    private final ClusterList clusters;
    private final Placements placements;
    private final ShadingUnit shading;
    private final Corners corners;
    private final Pieces pieces;
    private final TriangleCulling culling;
    private final PlaneBuilder planes;
    private Group[] groups = new Group[0];
    /** For each group, how often planes had been cleared when its own were built. */
    private long[] planesEra = new long[0];

    private int[] primitives = new int[0];
    private long era;
    private int count;
    private int primitiveCount;

    /** What is done with a group whose triangles have just been set up. */
    interface Sink {
        void accept(Pass pass, int group);
    }

    private static final class Group {
        int cluster;
        int instance;
        int firstPiece;
        long cutPrimitives;
        int firstPrimitive;
        int size;
    }

    TileTriangles(Context context, Channels channels, ShadingUnit shading, DrawList draws, Placements placements) {
        this.draws = draws;
        this.clusters = draws.clusters;
        this.placements = placements;
        this.shading = shading;
        corners = new Corners(context);
        pieces = new Pieces(corners);
        culling = new TriangleCulling(context, corners);
        setup = new TriangleSetup(context, corners);
        planes = new PlaneBuilder(context, corners, pieces, channels);
    }

    void clear(View view, Tile tile) {
        count = 0;
        primitiveCount = 0;
        int left = tile.corner(0);
        int top = tile.corner(1);
        pieces.lookAt(view, left, top, left + tile.width() * View.SUBPIXELS, top + tile.height() * View.SUBPIXELS);
    }

    int groupCount() {
        return count;
    }

    int instanceOf(int group) {
        return groups[group].instance;
    }

    /** Sets up a cluster's triangles and passes on each group that may cover a sample of the tile. */
    void draw(Pass pass, int cluster, Sink sink) {
        int instance = clusters.instanceOf(cluster);
        Clusters mesh = clusters.meshOf(instance);
        int number = clusters.numberInMesh(cluster);
        boolean culls = !draws.lookOf(instance).material.doubleSided() && !(pass.target() instanceof Pass.Shadow);
        int cullSign = culls ? backSign(instance) : 0;
        boolean areTriangles = mesh.mesh().verticesPerPrimitive() == 3;
        corners.load(mesh, number, instance);
        long toCut = areTriangles ? culling.run(pass.samples(), cullSign) : -1L >>> (GROUP - mesh.size(number));
        // Cut first: a sink may build planes, which loads other vertices.
        int pieceCount = toCut == 0 ? 0 : cut(pass, mesh, number, toCut);
        if (areTriangles) {
            setUp(pass, cluster, OWN_TRIANGLES, 0, sink);
        }
        for (int first = 0; first < pieceCount; first += GROUP) {
            pieces.load(first);
            culling.run(pass.samples(), cullSign);
            setUp(pass, cluster, first, toCut, sink);
        }
    }

    boolean hasPlanes(int group) {
        return planesEra[group] == era;
    }

    /** Forgets all groups' planes. */
    void clearPlanes() {
        planes.clear();
        era++;
    }

    /** Builds the planes that a binding needs for a group's triangles. */
    void buildPlanes(Pass pass, int number, Binding binding) {
        Group group = groups[number];
        Clusters mesh = clusters.meshOf(group.instance);
        int cluster = clusters.numberInMesh(group.cluster);
        corners.load(mesh, cluster, group.instance);
        if (group.firstPiece != OWN_TRIANGLES) {
            cut(pass, mesh, cluster, group.cutPrimitives);
            pieces.load(group.firstPiece);
        }
        corners.list(primitives, group.firstPrimitive, group.size);
        planes.start(group.firstPiece != OWN_TRIANGLES, backSign(group.instance));
        ColorSpace space = pass.settings().colorSpace();
        Binding cornerLight = binding.cornerLight();
        if (cornerLight != null) {
            shading.run(
                    cornerLight, planes.fillCorners(cornerLight.interpolation(), mesh, cluster, group.instance, space));
        }
        planes.fillCorners(binding.interpolation(), mesh, cluster, group.instance, space);
        planes.finish(binding.interpolation(), number);
        planesEra[number] = era;
    }

    private void setUp(Pass pass, int cluster, int firstPiece, long cutPrimitives, Sink sink) {
        if (corners.count() > 0) {
            int group = add(cluster, firstPiece, cutPrimitives);
            setup.run(pass.samples(), group);
            sink.accept(pass, group);
        }
    }

    private int cut(Pass pass, Clusters mesh, int cluster, long primitives) {
        boolean arePoints = mesh.mesh().verticesPerPrimitive() == 1;
        return pieces.cut(
                mesh,
                cluster,
                primitives,
                arePoints ? pass.settings().pointSize() : pass.settings().lineWidth());
    }

    /** Returns the sign of a back face's area on the screen; 0 for points and lines, which have no back. */
    private int backSign(int instance) {
        if (clusters.meshOf(instance).mesh().verticesPerPrimitive() < 3) {
            return 0;
        }
        return placements.isMirrored(instance) ? -1 : 1;
    }

    private int add(int cluster, int firstPiece, long cutPrimitives) {
        if (count == Tags.MAX_GROUPS) {
            throw new IllegalStateException(
                    "over " + Tags.MAX_GROUPS + " clusters reach one tile; draw a larger frame");
        } else if (count == groups.length) {
            Group[] more = Grow.toFit(groups, count + 1);
            for (int i = count; i < more.length; i++) {
                more[i] = new Group();
            }
            groups = more;
            planesEra = Grow.toFit(planesEra, more.length);
        }
        Group group = groups[count];
        group.cluster = cluster;
        group.instance = clusters.instanceOf(cluster);
        group.firstPiece = firstPiece;
        group.cutPrimitives = cutPrimitives;
        group.firstPrimitive = primitiveCount;
        group.size = corners.count();
        primitiveCount += group.size;
        if (primitives.length < primitiveCount) {
            primitives = Grow.toFit(primitives, primitiveCount);
        }
        corners.copyList(primitives, group.firstPrimitive);
        return count++;
    }
}
