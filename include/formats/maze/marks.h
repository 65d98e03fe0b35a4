/* The characters that mark a maze's ends, unless a person names others. */
#ifndef MAZEBOUND_FORMATS_MAZE_MARKS_H
#define MAZEBOUND_FORMATS_MAZE_MARKS_H

#define START_MARKS "SAPsap@"
#define GOAL_MARKS "EGBFegbf"

#endif
