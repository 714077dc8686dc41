// Only device code uses what is inside these.
#ifdef __cplusplus
namespace cooperative_groups {}
namespace nvcuda {
namespace wmma {}
}  // namespace nvcuda
#endif
