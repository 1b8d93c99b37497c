#include "allocate.h"
#include "text/text.h"
