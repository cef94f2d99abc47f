function [counts, edges, bins] = histcounts(values, varargin)
  edges = bin_edges(double(values(:)), varargin);
  bins = lookup(edges, values);
  bins(values == edges(end)) = numel(edges) - 1;
  bins(bins == numel(edges)) = 0;
  counts = sum(bins(:) == 1:numel(edges) - 1, 1);
end

function edges = bin_edges(values, inputs)
  if isscalar(inputs) && numel(inputs{1}) > 1
    edges = inputs{1}(:)';
    return
  elseif mod(numel(inputs), 2)
    croupier_lacks('`histcounts` with a number of bins');
  end
  options = croupier_options(struct('BinEdges', [], 'BinMethod', 'auto', 'BinLimits', []), inputs);
  are_close_integers = ~isempty(values) && all(values == fix(values)) && max(values) - min(values) <= 50;
  if ~isempty(options.BinEdges)
    edges = options.BinEdges(:)';
  elseif ~are_close_integers || ~any(strcmp(options.BinMethod, {'auto', 'integers'}))
    croupier_lacks('`histcounts` choosing its own bins');
  elseif isempty(options.BinLimits)
    edges = min(values) - 0.5:max(values) + 0.5;
  else
    [low, high] = deal(options.BinLimits(1), options.BinLimits(2));
    edges = [low, ceil(low) + 0.5:floor(high) - 0.5, high];
  end
end
