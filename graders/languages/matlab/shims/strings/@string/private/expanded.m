function [left, right] = expanded(left, right)
  % Two cell arrays, stretched to one size.
  if size_equal(left, right)
    return
  end
  try
    blank = zeros(size(left)) + zeros(size(right));
  catch
    matlab_error('Arrays have incompatible sizes for this operation.');
  end
  left = reshape(left(blank + reshape(1:numel(left), size(left))), size(blank));
  right = reshape(right(blank + reshape(1:numel(right), size(right))), size(blank));
end
