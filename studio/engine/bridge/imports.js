/* global mergeInto, LibraryManager, Module */
// Each function that host.c declares is a member of the object that the Worker gives as Module.host.
mergeInto(LibraryManager.library, {
  host_read_file: function (context, path, limit, bytes) {
    return Module["host"].readFile(path, limit, bytes);
  },
  host_supply_font: function (context, family, character) {
    return Module["host"].supplyFont(family, character);
  },
  host_supply_picture: function (context, file, bytes) {
    return Module["host"].supplyPicture(file, bytes);
  },
  host_measure_picture: function (picture, width, height) {
    return Module["host"].measurePicture(picture, width, height);
  },
  host_draw_picture: function (picture, width, height, pixels, columns, rows) {
    return Module["host"].drawPicture(picture, width, height, pixels, columns, rows);
  },
  host_simplify_svg: function (picture, simple) {
    return Module["host"].simplifySvg(picture, simple);
  },
  host_progress: function (context, stage, done, total) {
    Module["host"].progress(stage, done, total);
  },
  host_is_cancelled: function () {
    return Module["host"].isCancelled();
  },
  host_take_file: function (context, name, data, size) {
    return Module["host"].takeFile(name, data, size);
  },
  host_take_frame: function (cellCount, states, openSides) {
    return Module["host"].takeFrame(cellCount, states, openSides);
  },
});
