function signs = order(left, right)
  [left, right] = compared(left, right);
  [~, ~, ranks] = unique([left(:); right(:)]);
  signs = reshape(ranks(1:end / 2) - ranks(end / 2 + 1:end), size(left));
end
