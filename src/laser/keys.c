#include "laser/keys.h"

static bool can_cut_style(const LaserSpec *spec, int style) {
    return style == STYLE_LINE || style == STYLE_ROUNDED ||
           (style == STYLE_TUBE && laser_mode(spec)->draws_bridges);
}

void laser_key_readers(const CutUse *use, GArray *readers) {
    const LaserSpec *spec = use->spec;
    bool is_cut = spec->mode != LASER_NONE;
    bool is_routed = laser_is_routed(spec);
    bool is_kit = spec->mode == LASER_KIT;
    bool has_ball = laser_mode(spec)->has_ball;
    bool cuts_walls = has_ball || laser_cuts_walls(spec);
    bool has_layers = is_cut && use->has_layers;
    bool engraves_title = use->has_title && laser_shows_title(spec);
    bool can_mark = laser_has_maze(spec) && use->has_ends && !laser_cutter(spec)->extrudes;
    bool marks_ends = can_mark && spec->marks_ends;
    bool goal_is_hole = is_kit && spec->has_ball_holes;
    bool has_pictures = use->look->start_image || (use->look->finish_image && !goal_is_hole);
    bool has_signs = !(use->look->start_image && use->look->finish_image);
    Layer layer = laser_layer(spec);
    const KeyReader rows[] = {
        {is_cut, "laser", "sheet|width|cell-size|solution-color"},
        {is_cut && can_cut_style(spec, use->look->style), "a cut file that can have this style", "style"},
        {is_cut && !has_ball, "laser: lines, outlines or passages", "operation|frame|backing|hanger"},
        {is_routed, "laser: passages or outlines", "bit"},
        {is_routed && spec->backing > 0, "a bit and a backing", "tabs"},
        {is_routed && spec->mode == LASER_PASSAGES, "a bit's passages", "groove-width"},
        {is_routed && use->look->width == 0 && use->look->cell_size == 0, "a bit that decides the size",
         "wall-width"},
        {has_ball, "laser: kit or test", "ball|wall-width"},
        {is_kit, "a kit's instructions", "page|orientation"},
        {spec->mode == LASER_OUTLINES, "laser: outlines", "wall-width"},
        {cuts_walls || (is_cut && spec->backing > 0), "an outline that is cut", "kerf"},
        {is_kit, "a kit's layers", "thickness"},
        {cuts_walls && use->look->wall_width == 0 && !use->has_solid_walls, "cut walls of the usual width",
         "thickness"},
        {engraves_title, "a cut file to engrave it on", "title"},
        {engraves_title, "a title on a cut file", "title-size|title-place|lettering"},
        {engraves_title && use->shows_name, "{name} or {first-name} in a cut file's title", "name"},
        {can_mark && (!is_kit || has_pictures), "a flat piece's ends, or a kit's pictures", "mark-ends"},
        {marks_ends, "mark-ends", "start-image|finish-image"},
        {marks_ends && !is_kit && has_signs, "mark-ends", "markers"},
        {marks_ends && !is_kit, "mark-ends on a flat piece", "mark-size"},
        {is_kit, "laser: kit", "ball-holes"},
        {is_cut && use->has_strokes && !laser_cutter(spec)->extrudes, "a cut file's lines in an SVG or a PDF",
         "stroke-width"},
        {has_layers, "a cut file", "cutter"},
        {has_layers && (layer == LAYER_CUT || spec->backing > 0), "a layer that is cut", "cut-color"},
        {has_layers && (layer == LAYER_SCORE || is_kit || (marks_ends && (has_pictures || is_routed))),
         "a layer that is scored", "score-color"},
        {has_layers && (layer == LAYER_ENGRAVE || has_ball || marks_ends), "a layer that is engraved",
         "engrave-color"},
        {has_layers && (engraves_title || (is_routed && marks_ends)), "a title to engrave", "title-color"},
    };
    g_array_append_vals(readers, rows, G_N_ELEMENTS(rows));
}
