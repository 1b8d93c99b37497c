#include "../breadth_first.h"
