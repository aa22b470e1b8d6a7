import AxeBuilder from "@axe-core/playwright";

export async function axeFindings(page) {
  // The same rules, sooner: there are no frames to gather, and only violations need their details.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"], rules: { "label-content-name-mismatch": { enabled: true } } })
    .analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`);
}
