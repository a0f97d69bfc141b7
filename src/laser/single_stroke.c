/* The medial axis is true along a stroke, but sags wherever strokes meet. So each branch is cut back from its
 * joints, and then carried on as it was heading. Distances are in radii of the joint's disc. */
#include "laser/single_stroke.h"

#include "laser/medial_axis.h"

#define CUT_BACK 1.3
#define CUT_BACK_FROM_POINT 4.0 /* where a font thins the strokes, to keep the ink from clotting */
#define LEAST_SLANT 0.05
#define FARTHEST_MEETING 3.0
#define LONGEST_STUB 2.4
#define MOST_BOW 0.12        /* of a stretch that is taken to be straight */
#define RUNS_THROUGH (-0.75) /* the most that the headings of two arms of one stroke have in common */
#define CONVERGES 0.5        /* and the least for the two arms of a V */
#define STEP 12.0            /* between a stroke's points, in glyph units */

enum { MOST_ARMS = 8 };

/* The part of a branch that is drawn. */
typedef struct {
    const Branch *branch;
    double length;    /* of the whole branch */
    double cuts[2];   /* how much is left off at its first point, and at its last */
    Point corners[2]; /* that it is carried on to, at each end that has one */
    bool has_corner[2];
    bool is_left_out;
} Stretch;

/* A branch, as it comes to a joint. */
typedef struct {
    Stretch *stretch;
    int side; /* 0 if the joint is at its first point, and 1 if at its last */
    Point end, heading;
} Arm;

typedef struct {
    Joint joint;
    int merged_into; /* itself, unless it is part of another */
    Arm arms[MOST_ARMS];
    int count;
} Meeting;

static Point point_along(const Line *line, double distance) {
    for (guint i = 1; i < line->len; i++) {
        double side = point_distance(line_at(line, i - 1), line_at(line, i));
        if (distance < side)
            return point_between(line_at(line, i - 1), line_at(line, i), fmax(distance, 0) / side);
        distance -= side;
    }
    return line_at(line, line->len - 1);
}

static Meeting *meeting_at(Meeting *meetings, int joint) {
    while (meetings[joint].merged_into != joint)
        joint = meetings[joint].merged_into;
    return &meetings[joint];
}

/* Two strokes that cross have two joints, with a short branch between them. */
static bool lies_within_a_meeting(const Branch *branch, const Meeting *meetings) {
    if (branch->joints[0] == NO_JOINT || branch->joints[1] == NO_JOINT)
        return false;
    double radii = meetings[branch->joints[0]].joint.radius + meetings[branch->joints[1]].joint.radius;
    return line_length(branch->line) < 0.6 * radii;
}

static void merge_meetings(const Branch *branch, Meeting *meetings) {
    Meeting *one = meeting_at(meetings, branch->joints[0]);
    Meeting *other = meeting_at(meetings, branch->joints[1]);
    one->joint.point = point_between(one->joint.point, other->joint.point, 0.5);
    other->merged_into = one->merged_into;
}

static Point point_from_joint(const Arm *arm, double distance) {
    return point_along(arm->stretch->branch->line, arm->side ? arm->stretch->length - distance : distance);
}

static bool has_free_end(const Arm *arm) {
    return arm->stretch->branch->joints[!arm->side] == NO_JOINT;
}

static bool is_stub(const Meeting *meeting, const Arm *arm) {
    return has_free_end(arm) && arm->stretch->length < LONGEST_STUB * meeting->joint.radius;
}

static void cut_back(const Meeting *meeting, Arm *arm, double radii) {
    double length = arm->stretch->length;
    double cut = fmin(radii * meeting->joint.radius, (has_free_end(arm) ? 0.7 : 0.4) * length);
    arm->stretch->cuts[arm->side] = cut;
    arm->end = point_from_joint(arm, cut);
    Point behind = point_from_joint(arm, cut + fmin(0.4 * cut, 0.25 * length));
    arm->heading = point_toward(behind, arm->end);
}

static void add_arm(Meeting *meeting, Stretch *stretch, int side) {
    if (meeting->count == MOST_ARMS)
        return;
    Arm *arm = &meeting->arms[meeting->count++];
    *arm = (Arm){stretch, side};
    cut_back(meeting, arm, CUT_BACK);
}

/* Where an arm would cross a line, or else `otherwise`, if that is behind the arm or far from the joint. */
static Point crossing(const Meeting *meeting, const Arm *arm, Point on_line, Point along, Point otherwise) {
    double distance = point_cross(point_minus(on_line, arm->end), along) / point_cross(arm->heading, along);
    Point point = point_step(arm->end, arm->heading, distance);
    bool is_near = point_distance(point, meeting->joint.point) < FARTHEST_MEETING * meeting->joint.radius;
    return distance > 0 && is_near ? point : otherwise;
}

/* 0 for an arm that is upright or level. */
static double slant(const Arm *arm) {
    return fmin(fabs(arm->heading.x), fabs(arm->heading.y));
}

static void carry_on_to(const Arm *arm, Point corner) {
    arm->stretch->corners[arm->side] = corner;
    arm->stretch->has_corner[arm->side] = true;
}

/* The two arms go on until they meet. Where that would be beyond `tip`, and so outside the ink, they meet
 * beside it instead, and an arm that is upright or level stays so. */
static void make_corner(const Meeting *meeting, Arm *one, Arm *other, Point tip) {
    if (point_dot(one->heading, other->heading) > CONVERGES) {
        cut_back(meeting, one, CUT_BACK_FROM_POINT);
        cut_back(meeting, other, CUT_BACK_FROM_POINT);
    }
    Meeting at_tip = {.joint = {tip, meeting->joint.radius}};
    Point level = point_minus(one->heading, other->heading);
    Point first = crossing(&at_tip, one, tip, level, tip);
    Point second = crossing(&at_tip, other, tip, level, tip);
    Point corner = point_between(first, second, 0.5);
    if (point_dot(point_minus(first, second), level) > 0)
        corner = crossing(&at_tip, one, other->end, other->heading, corner);
    else if (fmin(slant(one), slant(other)) < LEAST_SLANT)
        corner = slant(one) < slant(other) ? first : second;
    carry_on_to(one, corner);
    carry_on_to(other, corner);
}

static void turn_corner(Meeting *meeting) {
    Arm *arms = meeting->arms;
    Point onward = point_toward((Point){0, 0}, point_add(arms[0].heading, arms[1].heading));
    Point tip = point_step(meeting->joint.point, onward, 0.3 * meeting->joint.radius);
    make_corner(meeting, &arms[0], &arms[1], tip);
}

/* The point of a V or an N has a stub where its two strokes overlap, which is not drawn. */
static bool make_point(Meeting *meeting) {
    for (int i = 0; i < 3 && meeting->count == 3; i++) {
        Arm *stub = &meeting->arms[i];
        Arm *one = &meeting->arms[(i + 1) % 3];
        Arm *other = &meeting->arms[(i + 2) % 3];
        if (is_stub(meeting, stub) && point_dot(one->heading, other->heading) > CONVERGES) {
            stub->stretch->is_left_out = true;
            make_corner(meeting, one, other, point_from_joint(stub, stub->stretch->length));
            return true;
        }
    }
    return false;
}

/* Joins the two arms that are most nearly one stroke, and takes them from the meeting. */
static bool run_through(Meeting *meeting, Path *path) {
    Arm *arms = meeting->arms;
    double least = RUNS_THROUGH;
    int first = 0;
    int second = 0;
    for (int i = 0; i < meeting->count; i++)
        for (int k = i + 1; k < meeting->count; k++) {
            Point across = point_toward(arms[i].end, arms[k].end);
            double shared = fmax(-point_dot(arms[i].heading, across), point_dot(arms[k].heading, across));
            shared = fmax(shared, point_dot(arms[i].heading, arms[k].heading));
            if (shared < least) {
                least = shared;
                first = i;
                second = k;
            }
        }
    if (first == second)
        return false;
    /* A stub is too short to have a heading of its own. */
    path_move(path, arms[first].end);
    if (is_stub(meeting, &arms[first]) || is_stub(meeting, &arms[second]))
        path_line(path, arms[second].end);
    else
        path_bend(path, arms[first].heading, arms[second].end, point_times(arms[second].heading, -1));
    arms[second] = arms[--meeting->count];
    arms[first] = arms[--meeting->count];
    return true;
}

/* Where an arm that ends at a meeting comes to the strokes that run through it. */
static Point landing(const Meeting *meeting, const Arm *arm, const Path *through) {
    g_auto(Path) flat = {0};
    path_flatten(&flat, through, 0.5);
    Point best = meeting->joint.point;
    double least_miss = INFINITY;
    for (PathStep step = {0}; path_next(&flat, &step);) {
        if (step.verb == PATH_MOVE)
            continue;
        Point aim = crossing(meeting, arm, step.from, point_minus(step.to, step.from), meeting->joint.point);
        Point nearest = nearest_on_segment(aim, step.from, step.to);
        if (point_distance(nearest, aim) < least_miss) {
            least_miss = point_distance(nearest, aim);
            best = nearest;
        }
    }
    return best;
}

static void join_arms(Meeting *meeting, Path *path) {
    g_auto(Path) through = {0};
    while (run_through(meeting, &through))
        continue;
    for (int i = 0; i < meeting->count; i++)
        path_segment(path, meeting->arms[i].end, landing(meeting, &meeting->arms[i], &through));
    path_append(path, &through, IDENTITY);
}

static bool is_straight(const Stretch *stretch, Point first, Point last) {
    const Branch *branch = stretch->branch;
    for (int step = 1; stretch->cuts[0] + step * STEP < stretch->length - stretch->cuts[1]; step++) {
        Point point = point_along(branch->line, stretch->cuts[0] + step * STEP);
        if (point_distance(point, nearest_on_segment(point, first, last)) > MOST_BOW * branch->radius)
            return false;
    }
    return true;
}

static void trace_stretch(const Stretch *stretch, Path *path) {
    const Branch *branch = stretch->branch;
    double length = stretch->length - stretch->cuts[0] - stretch->cuts[1];
    bool is_alone = branch->joints[0] == NO_JOINT && branch->joints[1] == NO_JOINT;
    if (is_alone && length < 0.6 * branch->radius) { /* a dot, which a small ring fills */
        path_circle(path, point_along(branch->line, length / 2), 0.4 * branch->radius);
        return;
    }
    Point first = point_along(branch->line, stretch->cuts[0]);
    Point last = point_along(branch->line, stretch->length - stretch->cuts[1]);
    path_move(path, stretch->has_corner[0] ? stretch->corners[0] : first);
    if (!is_straight(stretch, first, last)) {
        int steps = (int)ceil(length / STEP);
        for (int step = 0; step <= steps; step++)
            path_line(path, point_along(branch->line, stretch->cuts[0] + length * step / steps));
    }
    path_line(path, stretch->has_corner[1] ? stretch->corners[1] : last);
}

void single_stroke_trace(Region ink, Path *path) {
    g_auto(MedialAxis) axis = medial_axis_of(ink);
    g_autofree Meeting *meetings = g_new0(Meeting, axis.joints->len + 1);
    for (guint i = 0; i < axis.joints->len; i++)
        meetings[i] = (Meeting){g_array_index(axis.joints, Joint, i), .merged_into = (int)i};
    g_autofree Stretch *stretches = g_new0(Stretch, axis.branches->len + 1);
    for (guint i = 0; i < axis.branches->len; i++) {
        const Branch *branch = &g_array_index(axis.branches, Branch, i);
        stretches[i] = (Stretch){branch, line_length(branch->line),
                                 .is_left_out = lies_within_a_meeting(branch, meetings)};
        if (stretches[i].is_left_out)
            merge_meetings(branch, meetings);
    }
    for (Stretch *stretch = stretches; stretch->branch; stretch++)
        for (int side = 0; side < 2 && !stretch->is_left_out; side++)
            if (stretch->branch->joints[side] != NO_JOINT)
                add_arm(meeting_at(meetings, stretch->branch->joints[side]), stretch, side);

    for (guint i = 0; i < axis.joints->len; i++)
        if (meetings[i].count == 2)
            turn_corner(&meetings[i]);
        else if (!make_point(&meetings[i]))
            join_arms(&meetings[i], path);
    for (const Stretch *stretch = stretches; stretch->branch; stretch++)
        if (!stretch->is_left_out)
            trace_stretch(stretch, path);
}
