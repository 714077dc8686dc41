from tests.translate.cuda.helpers import KERNEL, translate


def test_only_cudnn_leaves_device_code_alone():
    code = KERNEL.format('asm("exit;"); thrust::cuda::par; n = warpSize;')
    result = translate(code, only="cudnn")
    assert (result.output, result.findings) == (code, ())
