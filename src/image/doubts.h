/* Warnings that the shape found in a picture is not what its owner sees there. */
#pragma once

#include "base/document.h"
#include "image/ground.h"

void warn_of_doubtful_cutout(const Cutout *cutout, const Node *name, Report *report);
/* For the mask that edition 1 made of the picture. It is compared with a quick cutout. */
void warn_of_misread_picture(const Mask *mask, Scan *picture, const Node *name, Report *report);
