# RCCL keeps NCCL's names, so only the header changes.
version: 1
title: NCCL

headers:
  nccl.h: rccl/rccl.h
