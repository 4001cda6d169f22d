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
import dev.halflight.raster.Tile;
import dev.halflight.raster.TriangleCulling;
import dev.halflight.raster.TriangleSetup;
import dev.halflight.resolve.PlaneBuilder;
import dev.halflight.shading.Binding;
import dev.halflight.shading.ShadingUnit;

/**
 * The triangles that reach one tile, in groups of up to 64: a cluster's own, or a page of its pieces. A triangle's id is
 * its group's number times 64 plus its lane. Nothing else is kept of it: if it shows, it is transformed again.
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
    private long[] shown = new long[0];
    private int[] planesOfId = new int[0];
    private int count;

    /** What is done with a group whose triangles have just been set up. */
    interface Sink {
        void accept(Pass pass, int group);
    }

    private static final class Group {
        int cluster;
        int instance;
        int firstPiece;
        long cutPrimitives;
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
        int left = tile.corner(0);
        int top = tile.corner(1);
        pieces.lookAt(view, left, top, left + tile.width() * View.SUBPIXELS, top + tile.height() * View.SUBPIXELS);
    }

    private static int firstIdOf(int group) {
        return group * GROUP;
    }

    static int groupOf(int id) {
        return id >> 6;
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
        int size = mesh.size(clusters.numberInMesh(cluster));
        boolean culls = !draws.lookOf(instance).material.doubleSided() && !(pass.target() instanceof Pass.Shadow);
        int cullSign = culls ? backSign(instance) : 0;
        long toCut = -1L >>> (GROUP - size);
        corners.load(pass.view(), mesh, clusters.numberInMesh(cluster), instance);
        long kept = 0;
        if (mesh.mesh().verticesPerPrimitive() == 3) {
            kept = culling.run(pass.samples(), size, cullSign);
            toCut = culling.toClip();
        }
        // Cut first: a sink may build planes, which loads other vertices.
        int pieceCount = toCut == 0 ? 0 : cut(pass, instance, toCut);
        if (kept != 0) {
            setUp(pass, kept, add(cluster, OWN_TRIANGLES, 0), sink);
        }
        for (int first = 0; first < pieceCount; first += GROUP) {
            int pageSize = Math.min(GROUP, pieceCount - first);
            pieces.load(pass.view(), first, pageSize);
            kept = culling.run(pass.samples(), pageSize, cullSign);
            if (kept != 0) {
                setUp(pass, kept, add(cluster, first, toCut), sink);
            }
        }
    }

    /** Marks as shown the triangles whose ids lie {@code stride} apart in an array. */
    void markShown(int[] ids, int first, int end, int stride) {
        for (int at = first; at < end; at += stride) {
            shown[groupOf(ids[at])] |= 1L << ids[at];
        }
    }

    boolean anyShown(int group) {
        return shown[group] != 0;
    }

    /** Forgets which of a group's triangles show. */
    void unmark(int group) {
        shown[group] = 0;
    }

    void clearPlanes() {
        planes.clear();
    }

    /** Builds the planes that a binding needs for those of a group's triangles that are marked as shown. */
    void buildPlanes(Pass pass, int number, Binding binding) {
        Group group = groups[number];
        Clusters mesh = clusters.meshOf(group.instance);
        int cluster = clusters.numberInMesh(group.cluster);
        corners.load(pass.view(), mesh, cluster, group.instance);
        if (group.firstPiece != OWN_TRIANGLES) {
            int pieceCount = cut(pass, group.instance, group.cutPrimitives);
            pieces.load(pass.view(), group.firstPiece, Math.min(GROUP, pieceCount - group.firstPiece));
        }
        planes.start(mesh, cluster, group.firstPiece, shown[number], backSign(group.instance));
        Binding cornerLight = binding.cornerLight();
        if (cornerLight != null) {
            shading.run(
                    cornerLight,
                    planes.fillCorners(
                            cornerLight.interpolation(),
                            mesh,
                            group.instance,
                            pass.settings().colorSpace()));
        }
        planes.fillCorners(
                binding.interpolation(), mesh, group.instance, pass.settings().colorSpace());
        planesOfId = Grow.toFit(planesOfId, firstIdOf(count));
        planes.finish(binding.interpolation(), planesOfId, firstIdOf(number));
    }

    /** Returns where the planes are of each triangle for which they have been built. */
    int[] planesOfId() {
        return planesOfId;
    }

    private void setUp(Pass pass, long triangles, int group, Sink sink) {
        setup.run(pass.samples(), triangles, firstIdOf(group));
        sink.accept(pass, group);
    }

    private int cut(Pass pass, int instance, long primitives) {
        int width = clusters.meshOf(instance).mesh().verticesPerPrimitive();
        return pieces.cut(
                primitives,
                width,
                width == 1 ? pass.settings().pointSize() : pass.settings().lineWidth());
    }

    /** Returns the sign of a back face's area on the screen; 0 for points and lines, which have no back. */
    private int backSign(int instance) {
        if (clusters.meshOf(instance).mesh().verticesPerPrimitive() < 3) {
            return 0;
        }
        return placements.isMirrored(instance) ? -1 : 1;
    }

    private int add(int cluster, int firstPiece, long cutPrimitives) {
        if (count == groups.length) {
            Group[] more = Grow.toFit(groups, count + 1);
            for (int i = count; i < more.length; i++) {
                more[i] = new Group();
            }
            groups = more;
            shown = Grow.toFit(shown, more.length);
        }
        Group group = groups[count];
        group.cluster = cluster;
        group.instance = clusters.instanceOf(cluster);
        group.firstPiece = firstPiece;
        group.cutPrimitives = cutPrimitives;
        shown[count] = 0;
        return count++;
    }
}
