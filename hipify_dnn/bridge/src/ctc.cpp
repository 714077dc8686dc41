// The CTC loss.
#include "ctc/ctc.cpp"
#include "ctc/batch.cpp"
#include "ctc/completion.cpp"
#include "ctc/descriptor.cpp"
#include "ctc/general.cpp"
#include "ctc/loss.cpp"
#include "ctc/miopen.cpp"
#include "ctc/tuned.cpp"
