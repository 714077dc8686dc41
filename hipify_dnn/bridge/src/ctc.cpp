// The CTC loss.
#include "ctc/ctc.ipp"
#include "ctc/batch.ipp"
#include "ctc/completion.ipp"
#include "ctc/descriptor.ipp"
#include "ctc/general.ipp"
#include "ctc/loss.ipp"
#include "ctc/miopen.ipp"
#include "ctc/tuned.ipp"
