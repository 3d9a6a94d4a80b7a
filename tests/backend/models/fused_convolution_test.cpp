#include "models/fused_convolution.h"
#include "tests/support/checks.h"

#include <ATen/Context.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/max_pool2d.h>
#include <ATen/ops/randn.h>
#include <torch/csrc/autograd/autograd.h>

using namespace paceline;

class FusedConvolutionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        at::manual_seed(0);
        if (!canFuseConvolution(at::randn({1}), at::randn({6, 1, 5, 5}))) {
            QSKIP("This processor takes the general path.");
        }
    }

    void equalsLibTorchForwardAndBackward() {
        for (const auto& [channels, filters] : {std::pair(1, 6), std::pair(3, 6), std::pair(6, 16)}) {
            for (const auto& [height, width] :
                 {std::pair(28, 28), std::pair(6, 6), std::pair(11, 15), std::pair(14, 7)}) {
                const std::vector<at::Tensor> in = {at::randn({3, channels, height, width}).requires_grad_(),
                                                    at::randn({filters, channels, 5, 5}).requires_grad_(),
                                                    at::randn({filters}).requires_grad_()};
                const at::Tensor expected = at::max_pool2d(at::conv2d(in[0], in[1], in[2]).relu(), {2, 2});
                const at::Tensor actual = convolvePoolRectify(in[0], in[1], in[2]);
                QVERIFY(actual.sizes() == expected.sizes() && actual.allclose(expected, 1e-4, 1e-4));
                const at::Tensor slope = at::randn(expected.sizes());
                const auto expectedGradients = torch::autograd::grad({expected}, in, {slope});
                const auto actualGradients = torch::autograd::grad({actual}, in, {slope});
                for (std::size_t i = 0; i < in.size(); ++i) {
                    QVERIFY(actualGradients[i].allclose(expectedGradients[i], 1e-4, 1e-3));
                }
            }
        }
    }

    void nanIsNotHidden() {
        QVERIFY(convolvePoolRectify(at::randn({1, 1, 8, 8}), at::randn({6, 1, 5, 5}).mul(NAN), at::randn({6}))
                    .isnan()
                    .all()
                    .item<bool>());
    }
};

QTEST_APPLESS_MAIN(FusedConvolutionTest)
#include "fused_convolution_test.moc"
